<!-- One move that lost something. Opened, it says what was better. -->
<script lang="ts">
  import type { Frame, Slip } from '../../api';
  import { Rich, t } from '../../text';
  import Icon from '../../ui/Icon.svelte';
  import { JUDGEMENTS, moveText, sequelText, slipKind } from './story';

  interface Props {
    slip: Slip;
    /** The table on which it was made. */
    frame: Frame;
    open: boolean;
    /** The move that the table points out. */
    shown: string | null;
    /** Goes to this slip, and points out `move`. */
    onshow: (move: string | null) => void;
  }

  let { slip, frame, open, shown, onshow }: Props = $props();
  const { name, icon, colour, why } = $derived(JUDGEMENTS[slip.judgement]);

  const args = $derived({ kind: slipKind(slip), move: slip.after + 1, cards: slip.cards_lost });

  /** Scrolls the list alone: scrolling the page would take the table out of view. */
  function reveal(item: HTMLElement) {
    if (open) item.parentElement?.scrollTo({ top: item.offsetTop - 8 });
  }
</script>

{#snippet option(title: string, line: string[], tone: string)}
  {const move = $derived(line[0] ?? null)}
  <button
    type="button"
    class="option"
    style:--tone={tone}
    aria-pressed={shown === move}
    onclick={() => onshow(move)}
  >
    <span class="eyebrow">{title}</span>
    <span class="move">{moveText(frame, move)}</span>
    {#if line.length > 1}<span class="aside">{sequelText(line)}</span>{/if}
  </button>
{/snippet}

<li {@attach reveal} class={{ open }} style:--tone={colour}>
  <button
    type="button"
    class="head"
    aria-expanded={open}
    onclick={() => onshow(slip.better[0] ?? null)}
  >
    <span>
      {#if slip.lost_win}<Rich id="slip-lost-win" {args} />{:else if slip.move}<Rich
          id="slip-move-cost"
          {args}
        />{:else if args.kind === 'clock'}<Rich id="slip-clock-cost" {args} />{:else}<Rich
          id="slip-stop-cost"
          {args}
        />{/if}
    </span>
    <span class="judgement"><Icon name={icon} /> {name}</span>
  </button>
  {#if open}
    <div class="more">
      {#if slip.judgement === 'out_of_time'}
        {@render option(t('slip-next'), slip.better, 'var(--good)')}
      {:else}
        {@render option(t('slip-chosen'), slip.move ? [slip.move] : [], 'var(--bad)')}
        {@render option(t('slip-better'), slip.better, 'var(--good)')}
      {/if}
      {#if slip.judgement === 'mistake' && slip.coach && slip.coach !== slip.better[0]}
        {@render option(t('slip-coach'), [slip.coach], 'var(--luck)')}
      {/if}
      <p class="aside">{why}</p>
    </div>
  {/if}
</li>

<style>
  li {
    border: 1px solid transparent;
    border-radius: var(--radius-m);
    background: var(--raised);
  }

  .open {
    border-color: var(--tone);
  }

  button {
    width: 100%;
    border: 0;
    background: none;
    text-align: left;
  }

  .head {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    padding: var(--space-3);
    border-radius: inherit;
  }

  .head :global(b) {
    font-weight: 650;
  }

  .judgement {
    color: var(--tone);
    font-size: var(--text-s);
    font-weight: 600;
    white-space: nowrap;
  }

  .more {
    display: grid;
    gap: var(--space-2);
    padding: 0 var(--space-3) var(--space-3);
  }

  .option {
    display: grid;
    padding: var(--space-2) var(--space-3);
    border: 2px solid transparent;
    border-radius: var(--radius-s);
    background: var(--well);
    line-height: 1.25;
  }

  .option[aria-pressed='true'] {
    border-color: var(--tone);
  }

  .eyebrow {
    color: var(--tone);
  }

  .move::first-letter {
    text-transform: uppercase;
  }
</style>
