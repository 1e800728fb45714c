<script lang="ts">
  import type { TriPeaksView } from '../../api';
  import { clock, t, whole } from '../../text';
  import { dealName } from '../commands';
  import Figure from '../Figure.svelte';
  import { LAST_SECONDS } from './countdown.svelte';

  interface Props {
    view: TriPeaksView;
    /** What is left on the clock, if there is one. */
    seconds: number | null;
    /** A marathon's running total. */
    total: number;
  }

  let { view, seconds, total }: Props = $props();

  const urgent = $derived(seconds !== null && seconds <= LAST_SECONDS && view.status === 'playing');
</script>

<div class={['board', 'plate', { urgent, marathon: view.marathon }]}>
  <div class="score">
    {#if view.marathon}<Figure name={t('marathon-total')}>{whole(total)}</Figure>{:else}
      <Figure name={t('peaks-score')}>{whole(view.score)}</Figure>{/if}
  </div>
  {#if seconds !== null}
    {#key urgent && seconds}
      <div class="clock" role="timer" aria-label={t('peaks-time-left')}>
        {clock(seconds * 1000)}
      </div>
    {/key}
    <div class="sand" style:scale="{seconds / (view.seconds ?? 1)} 1"></div>
  {:else if view.daily}
    <div class="deal eyebrow">{t('daily-name')}</div>
  {:else if view.practice}
    <div class="deal">
      <Figure name={t('game-practice')}>
        {dealName(view.practice)}
      </Figure>
    </div>
  {/if}
  <div class="points">
    {#if view.marathon}<Figure name={t('marathon-board')}>{view.marathon.board}</Figure>{:else}
      <Figure name={t('peaks-points')}>{whole(view.points)}</Figure>{/if}
  </div>
</div>

<style>
  .board {
    --colour: var(--yellow);
    --figure-name: clamp(var(--text-xs), 1.8vmin, var(--text-s));
    --figure-size: clamp(var(--text-m), 2.8vmin, var(--text-xl));
    --score-size: clamp(var(--text-xl), 3.4vmin, var(--text-xxl));
    position: relative;
    display: grid;
    grid-auto-flow: column;
    gap: clamp(var(--space-2), 2.4vmin, var(--space-6));
    align-items: center;
    padding: clamp(0.2rem, 1vh, var(--space-2)) clamp(var(--space-3), 2.4vmin, var(--space-5));
    overflow: hidden;
  }

  .clock {
    min-width: 2.3em;
    font-size: clamp(1.9rem, 5.2vh, 2.75rem);
    font-variant-numeric: tabular-nums;
    font-weight: 650;
    line-height: 1.15;
    text-align: center;
    white-space: nowrap;
  }

  /* Both are as wide as they will get, so that nothing shifts as they grow. */
  .score,
  .points {
    min-width: calc(var(--score-size) * 2.9);
  }

  .score {
    --figure-size: var(--score-size);
    color: var(--gold);
  }

  /* The score comes first. */
  .points {
    --figure-size: clamp(var(--text-s), 2.1vmin, var(--text-l));
    color: var(--ink-soft);
  }

  .marathon .score {
    min-width: calc(var(--score-size) * 3.8);
  }

  .marathon .points {
    --figure-size: var(--score-size);
    color: var(--ink);
  }

  .points :global(.eyebrow) {
    text-align: center;
    white-space: normal;
  }

  /* Between the buttons of a phone on its side, a long name takes two lines. */
  @media (max-height: 32rem) {
    .points :global(.eyebrow) {
      width: min-content;
      min-width: 5.5em;
    }
  }

  .deal {
    color: var(--ink);
  }

  .sand {
    position: absolute;
    inset: auto 0 0;
    height: 3px;
    background: var(--colour);
    transform-origin: left;
  }

  .urgent {
    --colour: var(--bad);
    border-color: var(--bad);
    background: #5d120e;
    box-shadow: 0 0 1.5rem rgb(255 70 50 / 0.6);
  }

  .urgent .clock {
    animation: beat var(--slow) ease-out;
  }

  @keyframes beat {
    from {
      transform: scale(1.3);
    }
  }
</style>
