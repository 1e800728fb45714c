<script lang="ts">
  import type { KlondikeView } from '../../api';
  import { settings } from '../../state/settings.svelte';
  import { duration, t, whole } from '../../text';
  import Figure from '../Figure.svelte';

  let { view, ms }: { view: KlondikeView; ms: number } = $props();
</script>

<div class="board plate">
  {#if settings.klondikeFigures}
    <Figure name={t('klondike-time')}>{duration(ms)}</Figure>
    <div class="points"><Figure name={t('klondike-points')}>{whole(view.points)}</Figure></div>
  {/if}
  <Figure name={t('klondike-moves')}>{whole(view.move_count)}</Figure>
</div>

<style>
  .board {
    --figure-name: clamp(var(--text-xs), 1.8vmin, var(--text-s));
    --figure-size: clamp(var(--text-l), 3.2vmin, var(--text-xxl));
    display: grid;
    /* Fixed, so that nothing shifts as the figures grow. */
    grid-auto-columns: clamp(4.25rem, 13vmin, 8rem);
    grid-auto-flow: column;
    align-items: center;
    padding: clamp(0.2rem, 0.7vmin, var(--space-2)) var(--space-2);
  }

  .points {
    border-inline: 1px solid var(--line);
    color: var(--gold);
  }

  /* A phone on its side has only a narrow rail for it. */
  @media (min-aspect-ratio: 6/5) and (max-height: 32rem) {
    .board {
      --figure-size: var(--text-s);
      grid-auto-columns: 1fr;
      grid-auto-flow: row;
      padding-inline: var(--space-1);
    }

    .points {
      --figure-size: var(--text-l);
      grid-area: 1 / 1 / 2 / 3;
      border: 0;
    }
  }
</style>
