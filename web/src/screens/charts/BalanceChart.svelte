<script lang="ts">
  import type { Stats } from '../../api';
  import { day, money, t } from '../../text';
  import Chart, { roundAxis } from './Chart.svelte';

  let { balances }: Pick<Stats, 'balances'> = $props();

  const id = $props.id();
  const sums = $derived(balances.map(({ balance }) => balance));
  const [low, high] = $derived([Math.min(...sums), Math.max(...sums)]);
  const up = $derived(roundAxis(low, high, money));
  const last = $derived(sums.length - 1);
  // One step for each entry, not each hour: games come in bursts.
  const ticks = $derived(
    [...new Set([0, last])].map((at): [number, string] => [at, day(balances[at]?.at ?? 0)]),
  );
  const [opening, closing] = $derived([sums[0] ?? 0, sums[last] ?? 0]);
</script>

<Chart
  label={t('chart-balance', { opening, closing, low, high })}
  across={{ from: 0, to: last, ticks }}
  {up}
>
  {#snippet children({ x, y })}
    {const line = $derived(`M${sums.map((sum, at) => `${x(at)} ${y(sum)}`).join(' ')}`)}
    <linearGradient {id} x2="0" y2="1">
      <stop stop-color="var(--gold)" stop-opacity="0.35" />
      <stop offset="1" stop-color="var(--gold)" stop-opacity="0" />
    </linearGradient>
    <path d="{line}V{y(up.from)}H{x(0)}z" fill="url(#{id})" />
    <path d={line} fill="none" stroke="var(--gold)" stroke-width="2" />
    <circle cx={x(last)} cy={y(closing)} r="4" fill="var(--gold)" />
  {/snippet}
</Chart>
