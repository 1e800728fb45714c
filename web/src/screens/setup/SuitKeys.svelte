<!-- The suits of a few cards inside runs, all by one tap. -->
<script lang="ts">
  import { COLUMNS } from '../../table/pieces';
  import { pileName } from '../../table/words';
  import { paragraph, t } from '../../text';
  import Index from './Index.svelte';
  import Key from './Key.svelte';
  import type { Gap } from './runs';

  interface Props {
    label: string;
    gaps: Gap[];
    /** Each has one card for each gap. */
    choices: string[][];
    onpick: (cards: string[]) => void;
  }

  let { label, gaps, choices, onpick }: Props = $props();

  const places = $derived(gaps.map(({ column }) => pileName(COLUMNS[column] ?? '1')));
  const nameOf = (cards: string[]) =>
    paragraph(...cards.map((card, at) => t('setup-holds', { place: places[at], card })));
</script>

<div class="keys" role="group" aria-label={label} data-cards style:--rows={choices.length / 2}>
  {#each choices as cards (String(cards))}
    <Key aria-label={nameOf(cards)} onclick={() => onpick(cards)}>
      {#each cards as card, at (card)}
        <span class="one">
          <span class="card"><Index {card} /></span>
          <small>{places[at]}</small>
        </span>
      {/each}
    </Key>
  {/each}
</div>

<style>
  /* The first card's suit is the column, so that half of the keys are ruled out at a glance. */
  .keys {
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: repeat(var(--rows), minmax(0, 1fr));
    gap: var(--space-1);
  }

  .one {
    display: grid;
    gap: 2px;
    justify-items: center;
  }

  .card {
    width: 2.75rem;
    height: clamp(1.5rem, 6dvh, 3rem);
    border-radius: 0.375rem;
  }

  small {
    color: var(--ink-soft);
    font-size: min(var(--text-xs), 3.4vw);
    font-weight: 500;
    line-height: 1.1;
  }
</style>
