<!-- The mistakes of each game, and their running average. -->
<script lang="ts" module>
  /** How many games the running average takes in. */
  export const SPAN = 10;
</script>

<script lang="ts">
  import type { MistakeStats } from '../../api';
  import { day, list, moment, t, whole } from '../../text';
  import Chart, { roundAxis } from './Chart.svelte';

  let { games }: Pick<MistakeStats, 'games'> = $props();

  const counts = $derived(games.map(({ mistakes }) => mistakes));
  const averages = $derived(
    counts.map((_, at) => {
      const latest = counts.slice(Math.max(0, at + 1 - SPAN), at + 1);
      return latest.reduce((sum, count) => sum + count) / latest.length;
    }),
  );
  // A few games keep to the left, with room to grow, rather than swell to fill the chart.
  const [from, to] = $derived([-0.5, Math.max(games.length, SPAN) - 0.5]);
  const ticks = $derived.by(() => {
    const named = (place: number, at: number): [number, string] => [place, day(games[at]?.at ?? 0)];
    return games.length < SPAN ? [named(from, 0)] : [named(from, 0), named(to, games.length - 1)];
  });
</script>

<Chart
  label={t('chart-mistakes', { counts: list(counts.map(whole)) })}
  across={{ from, to, ticks }}
  up={roundAxis(0, Math.max(2, ...counts), whole)}
>
  {#snippet children({ x, y })}
    {#each games as { id, at, mistakes }, place (id)}
      <!-- A game with none keeps a sliver, so that it is seen to be there. -->
      {const height = $derived(Math.max(3, y(0) - y(mistakes)))}
      <rect
        fill={mistakes ? 'var(--luck)' : 'var(--good)'}
        x={x(place - 0.35)}
        y={y(0) - height}
        width={x(0.7) - x(0)}
        {height}
        rx="2"
      >
        <title>{t('chart-mistakes-bar', { when: moment(at), mistakes })}</title>
      </rect>
    {/each}
    {const line = $derived(`M${averages.map((mean, at) => `${x(at)} ${y(mean)}`).join(' ')}`)}
    <path d={line} stroke="var(--panel)" stroke-width="6" />
    <path d={line} stroke="var(--gold)" stroke-width="2.5" />
  {/snippet}
</Chart>

<style>
  rect {
    opacity: 0.75;
  }

  path {
    fill: none;
    stroke-linecap: round;
  }
</style>
