<!-- Where the parts of the TriPeaks screen go. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { settings } from '../../state/settings.svelte';
  import { gameName } from '../../text';

  interface Props extends Record<'aids' | 'score' | 'exits' | 'table' | 'practice', Snippet> {
    practising: boolean;
  }

  let { aids, score, exits, table, practice, practising }: Props = $props();
</script>

<main class={['game', { mirrored: settings.leftHanded, large: settings.large, practising }]}>
  <h1 class="sr-only">{gameName('tripeaks')}</h1>
  <div class="aids row">{@render aids()}</div>
  <div class="score">{@render score()}</div>
  <div class="exits row">{@render exits()}</div>
  <div class="table">{@render table()}</div>
  {#if practising}<div class="practice row">{@render practice()}</div>{/if}
</main>

<style>
  main {
    --notices-inset: var(--space-2) var(--edge) auto;
    --action-text: clamp(var(--text-xs), 2.4vw * var(--grow), var(--text-m) * var(--grow));
    grid-template:
      'aids exits' auto
      'score score' auto
      'table table' minmax(0, 1fr)
      'practice practice' auto / 1fr 1fr;
    row-gap: var(--edge);
  }

  .aids {
    grid-area: aids;
    align-items: center;
  }

  .exits {
    grid-area: exits;
    align-items: center;
    justify-content: end;
  }

  .score {
    position: relative;
    grid-area: score;
  }

  .table {
    position: relative;
    grid-area: table;
    margin-inline: calc(-1 * var(--edge));
  }

  .practice {
    grid-area: practice;
    gap: clamp(var(--space-1), 1.2vw, var(--space-2));
    justify-self: center;
    width: min(100%, 36em);
    height: var(--action-height);
  }

  /* In one row. Upright, large controls are too wide for that. */
  @media (min-width: 39rem) {
    main:where(:not(.large)) {
      grid-template:
        'aids score exits' auto
        'table table table' minmax(0, 1fr)
        'practice practice practice' auto / 1fr auto 1fr;
    }
  }

  /* Wide: the notices take the free corner beside the stock, and the practice tools a rail. */
  @media (min-width: 39rem) and (min-aspect-ratio: 6/5) {
    main {
      --rail: clamp(4.5em, 7vw, 6em);
      --action-icon: 1.15rem;
      --action-text: var(--text-xs);
      --action-height: 4.25rem;
      --notices-inset: auto 52% var(--space-2) var(--edge);
      grid-template:
        'aids aids score exits exits' auto
        'table table table table table' minmax(0, 1fr) / var(--rail) 1fr auto 1fr var(--rail);
    }

    .mirrored {
      --notices-inset: auto var(--edge) var(--space-2) 52%;
    }

    main.practising {
      grid-template-areas: 'aids aids score exits exits' 'practice table table table table';
    }

    .table {
      margin-inline: var(--space-1);
    }

    .practice {
      flex-direction: column;
      gap: var(--space-1);
      justify-content: center;
      height: auto;
    }
  }
</style>
