<!-- How many games ended with each count of cards. -->
<script lang="ts">
  import { paragraph, t, whole } from '../../text';
  import Chart, { roundAxis } from './Chart.svelte';

  let { games, breakEven }: { games: number[]; breakEven?: number } = $props();

  const all = $derived(games.length - 1);
  const bars = $derived(
    games.flatMap((tally, cards) =>
      tally ? { cards, tally, text: t('chart-bar', { cards, games: tally }) } : [],
    ),
  );
  const ticks = $derived(
    [0, 1, 2, 3, 4].map((quarter): [number, string] => [
      (all * quarter) / 4,
      String((all * quarter) / 4),
    ]),
  );
  /** Between the last count that loses and the first that does not. */
  const divide = $derived(breakEven && Math.ceil(breakEven) - 0.5);
</script>

<Chart
  label={paragraph(
    t('chart-histogram', { bars: bars.map(({ text }) => text).join('; ') }),
    !!breakEven && t('chart-break-even-at', { cards: breakEven }),
  )}
  across={{ from: -0.5, to: all + 0.5, ticks }}
  up={roundAxis(0, Math.max(...games), whole)}
>
  {#snippet children({ x, y })}
    {#each bars as { cards, tally, text } (cards)}
      <rect
        fill={cards > (divide ?? all - 1) ? 'var(--gold)' : 'var(--luck)'}
        x={x(cards - 0.4)}
        y={y(tally)}
        width={x(0.8) - x(0)}
        height={y(0) - y(tally)}
        rx="2"
      >
        <title>{text}</title>
      </rect>
    {/each}
    {#if divide}
      <path d="M{x(divide)} 0V{y(0)}" stroke="var(--ink)" stroke-dasharray="4 4" />
      <text x={x(divide) + 6} y="8" fill="var(--ink)">{t('chart-break-even')}</text>
    {/if}
  {/snippet}
</Chart>
