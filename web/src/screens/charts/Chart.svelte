<!-- Axes and scales, in real pixels so that text keeps its size. The caller draws the data. -->
<script lang="ts" module>
  export interface Scales {
    x: (value: number) => number;
    y: (value: number) => number;
  }

  export interface Axis {
    from: number;
    to: number;
    ticks: [value: number, text: string][];
  }

  /** An axis with about four round ticks that takes in `low` and `high`. */
  export function roundAxis(low: number, high: number, name: (value: number) => string): Axis {
    const rough = Math.max(1, (high - low) / 4);
    const power = 10 ** Math.floor(Math.log10(rough));
    const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
    const from = Math.floor(low / step) * step;
    const steps = Math.max(1, Math.ceil((high - from) / step));
    const values = Array.from({ length: steps + 1 }, (_, at) => from + at * step);
    return { from, to: from + steps * step, ticks: values.map((value) => [value, name(value)]) };
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** What the chart shows, for those who cannot see it. */
    label: string;
    across: Axis;
    up: Axis;
    children: Snippet<[Scales]>;
    /** Laid over the plot. */
    overlay?: Snippet;
  }

  let { label, across, up, children, overlay }: Props = $props();

  const [TOP, RIGHT] = [14, 12];
  /** `em` is the size of its text, which the margins follow. */
  let [width, height, em] = $state([0, 0, 0]);
  const bottom = $derived(em + 10);
  const left = $derived(12 + 0.6 * em * Math.max(...up.ticks.map(([, text]) => text.length)));
  const share = ({ from, to }: Axis, value: number) => (value - from) / (to - from || 1);
  const x = (value: number) => left + share(across, value) * (width - left - RIGHT);
  const y = (value: number) => height - bottom - share(up, value) * (height - TOP - bottom);
  const anchor = ([value, text]: Axis['ticks'][number]) =>
    text.length < 4
      ? 'middle'
      : value === across.from
        ? 'start'
        : value === across.to
          ? 'end'
          : 'middle';
</script>

<div class="chart" bind:clientWidth={width} bind:clientHeight={height}>
  <div class="em" bind:clientWidth={em}></div>
  <svg role="img" aria-label={label}>
    <!-- Until it has been measured there is no room to draw in, and a bar would have a negative size. -->
    {#if width > left + RIGHT && height > TOP + bottom}
      {#each up.ticks as [value, text] (value)}
        <path class="grid" d="M{left} {y(value)}H{width - RIGHT}" />
        <text x={left - 8} y={y(value) + em / 3} text-anchor="end">{text}</text>
      {/each}
      {#each across.ticks as tick (tick[0])}
        <text x={x(tick[0])} y={height - 4} text-anchor={anchor(tick)}>{tick[1]}</text>
      {/each}
      {@render children({ x, y })}
    {/if}
  </svg>
  {#if overlay}
    <div class="overlay" style:inset="0 {RIGHT}px 0 {left}px">{@render overlay()}</div>
  {/if}
</div>

<style>
  .chart {
    position: relative;
    flex: 1 0 auto;
    height: var(--chart-height, 11rem);
    font-size: var(--text-xs);
  }

  .em {
    width: 1em;
  }

  svg,
  .overlay {
    position: absolute;
  }

  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: var(--ink-soft);
    stroke-linejoin: round;
  }

  .grid {
    stroke: var(--line);
  }
</style>
