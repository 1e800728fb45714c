<!-- The best result still reachable after each move. Drag along it to move through the game. -->
<script lang="ts">
  import Chart, { roundAxis, type Scales } from '../charts/Chart.svelte';
  import { paragraph, t } from '../../text';
  import { JUDGEMENTS } from './story';
  import type { Stop } from './timeline';

  interface Props {
    stops: Stop[];
    /** The cards scored in a win. */
    all: number;
    at: number;
  }

  let { stops, all, at = $bindable() }: Props = $props();

  const frames = $derived(stops.map(({ frame }) => frame));
  const last = $derived(frames.length - 1);
  const ticks = $derived(roundAxis(0, last, String).ticks.filter(([move]) => move <= last));
  const marks = $derived(
    [0, all / 2, all].map((cards): [number, string] => [cards, String(cards)]),
  );
  const shown = $derived(frames[at]);
  const [deal, end] = $derived([frames[0], frames[last]]);
  const label = $derived(
    paragraph(
      t('review-graph'),
      deal && t('review-graph-deal', { best: deal.best, exact: deal.exact }),
      end && t('review-graph-end', { best: end.best, exact: end.exact }),
    ),
  );

  const line = ({ x, y }: Scales, field: 'best' | 'cards') =>
    `M${frames.map((frame, move) => `${x(move)} ${y(frame[field])}`).join(' ')}`;

  /** The stretches of the best line whose two ends are both settled, or else the rest. */
  const stretches = ({ x, y }: Scales, settled: boolean) =>
    frames
      .map((to, move) => {
        const from = frames[move - 1];
        if (!from || (from.exact && to.exact) !== settled) return '';
        return `M${x(move - 1)} ${y(from.best)}L${x(move)} ${y(to.best)}`;
      })
      .join('');
</script>

{#if shown}
  <p class="aside">
    <span class="best">{t('review-best', { best: shown.best, exact: shown.exact })}</span>
    <span class="scored">{t('review-scored', { cards: shown.cards })}</span>
  </p>
{/if}
<Chart {label} across={{ from: 0, to: last, ticks }} up={{ from: 0, to: all, ticks: marks }}>
  {#snippet children(scales)}
    {const { x, y } = $derived(scales)}
    <path d="{line(scales, 'best')}V{y(0)}H{x(0)}z" fill="var(--gold)" opacity="0.14" />
    <path d="{line(scales, 'cards')}V{y(0)}H{x(0)}z" fill="var(--good)" opacity="0.25" />
    <path class="line" d={line(scales, 'cards')} stroke="var(--good)" />
    <path class="line" d={stretches(scales, true)} stroke="var(--gold)" />
    <path
      class="line"
      d={stretches(scales, false)}
      stroke="var(--ink-soft)"
      stroke-dasharray="0 6"
    />
    <path d="M{x(at)} 2V{y(0)}" stroke="var(--ink)" stroke-width="2" />
    <circle cx={x(at)} cy={y(0)} r="6" fill="var(--ink)" />
    {#each stops as { frame, slip }, move (move)}
      {#if slip}
        <circle
          cx={x(move)}
          cy={y(frame.best)}
          r={move === at ? 7 : 5}
          fill={JUDGEMENTS[slip.judgement].colour}
          stroke="var(--panel)"
          stroke-width="2"
        />
      {/if}
    {/each}
  {/snippet}
  {#snippet overlay()}
    <input
      class="cover"
      type="range"
      max={last}
      aria-label={t('review-moves-made')}
      aria-valuetext={shown &&
        paragraph(
          t('review-place', { at, last }),
          t('review-best', { best: shown.best, exact: shown.exact }),
        )}
      bind:value={at}
    />
  {/snippet}
</Chart>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-4);
    justify-content: center;
  }

  .best {
    color: var(--gold);
  }

  .scored {
    color: var(--good);
  }

  .line {
    fill: none;
    stroke-linecap: round;
    stroke-width: 2.5;
  }

  input {
    border-radius: var(--radius-s);
    cursor: ew-resize;
    touch-action: pan-y;
  }

  input::-webkit-slider-thumb {
    width: 1px;
    opacity: 0;
    appearance: none;
  }

  input::-moz-range-thumb {
    width: 1px;
    border: 0;
    opacity: 0;
  }
</style>
