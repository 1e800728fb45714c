<!-- A table with a panel: beside it where there is room, and else under it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { UNCOVERED, type Covered } from '../table/geometry';
  import { t } from '../text';
  import Icon from '../ui/Icon.svelte';
  import Panel from '../ui/Panel.svelte';
  import { voice } from '../ui/voice.svelte';

  interface Props {
    /** It is told how much of it the panel covers. */
    table: Snippet<[Covered]>;
    children: Snippet;
    /** The row of buttons at the panel's foot. */
    actions: Snippet;
    /** The panel holds a whole deck: always, `under` the table, or at times, rising `over` it. */
    keypad?: 'under' | 'over';
  }

  let { table, children, actions, keypad }: Props = $props();

  let covered = $state.raw(UNCOVERED);

  function watchPanel(room: HTMLElement) {
    const panel = room.nextElementSibling;
    if (keypad !== 'over' || !panel) return;
    const observer = new ResizeObserver(() => {
      const [below, above] = [room.getBoundingClientRect(), panel.getBoundingClientRect()];
      const bottom = above.left < below.right ? below.bottom - above.top : 0;
      covered = bottom > 0 ? { top: 0, bottom } : UNCOVERED;
    });
    observer.observe(panel);
    return () => observer.disconnect();
  }

  $effect(() => () => voice.clear());
</script>

<div class={['desk', keypad, { keypad }]}>
  <div class="table" {@attach watchPanel}>{@render table(covered)}</div>
  <Panel>
    {@render children()}
    {#if voice.shown}<p class="aside" data-notice><Icon name="info" /> {voice.shown}</p>{/if}
    <div class="acts row">{@render actions()}</div>
  </Panel>
</div>

<div class="sr-only" role="log" aria-label={t('game-announcements')} aria-live="polite">
  {#each voice.lines.filter(({ under }) => !under) as { id, text } (id)}<p>{text}</p>{/each}
</div>

<style>
  /* The panel keeps room for what is to come, so that the cards stay as they are when it does. */
  .desk {
    --panel-width: clamp(17rem, 29vw, 23rem);

    display: grid;
    flex: 1;
    grid-template: minmax(13rem, 1fr) minmax(17rem, auto) / minmax(0, 1fr);
    gap: var(--space-2);
  }

  .keypad {
    --panel-width: clamp(23rem, 32vw, 28rem);
  }

  .under {
    grid-template-rows: minmax(9rem, 1fr) auto;
  }

  .under > :global(section) {
    min-height: calc(8 * var(--key) + 7.25rem);
  }

  .keypad :global(h2) {
    font-size: var(--text-l);
  }

  .over {
    grid-template-rows: minmax(13rem, 1fr) 14rem;
  }

  /* A screen that is too low for keys of full height gives a little of each to the table. */
  .keypad > :global(section) {
    --key: clamp(2.25rem, 6dvh, 2.875rem);

    position: relative;
    gap: var(--space-2);
    padding: var(--space-3);
  }

  .keypad .acts > :global(:not(.round)) {
    flex: 1 1 auto;
    padding-inline: var(--space-2);
  }

  .over > :global(section) {
    align-self: end;
    min-height: 100%;
    background: var(--panel);
  }

  /* A notice must not move the keys. */
  .keypad [data-notice] {
    position: absolute;
    inset: auto var(--space-2) calc(100% + var(--space-1));
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--gold-soft);
    border-radius: var(--radius-m);
    background: var(--panel);
    pointer-events: none;
  }

  .table {
    position: relative;
    isolation: isolate;
  }

  .desk :global(h2) {
    font-size: clamp(var(--text-l), 2vw, var(--text-xl));
  }

  .acts {
    margin-top: auto;
  }

  .acts > :global(:not(.round)) {
    flex: 1;
  }

  @media (min-width: 36rem) and (orientation: landscape) {
    .desk {
      grid-template: minmax(14rem, 1fr) / minmax(0, 1fr) var(--panel-width);
      gap: var(--gutter);
    }

    .desk > :global(section) {
      align-self: start;
    }

    .under > :global(section) {
      min-height: min(8 * var(--key) + 14.5rem, 100%);
    }

    .over > :global(section) {
      min-height: min(18rem, 100%);
    }

    .keypad [data-notice] {
      inset: var(--space-1) calc(100% + var(--space-2)) auto auto;
      width: 16rem;
    }
  }

  @media (max-width: 30rem), (max-height: 30rem) {
    .desk > :global(section) {
      gap: var(--space-2);
      padding: var(--space-3);
    }

    .keypad > :global(section) {
      gap: var(--space-1);
      padding: var(--space-2) 2px;
    }

    .keypad .acts {
      gap: var(--space-1);
      padding-inline: var(--space-1);
    }

    .keypad .acts > :global(:not(.round)) {
      font-size: var(--text-s);
    }

    .keypad :global(h2) {
      font-size: var(--text-m);
    }
  }

  /* Eight keys for a finger need the whole width of a phone. */
  @media (max-width: 30rem) {
    .keypad > :global(section) {
      margin-inline: calc(-1 * var(--gutter));
      border-width: 1px 0 0;
      border-radius: var(--radius-m) var(--radius-m) 0 0;
    }
  }

  @media (min-width: 36rem) and (max-height: 36rem) {
    .keypad {
      --panel-width: min(60vw, 36rem);
    }
  }
</style>
