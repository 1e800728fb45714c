<!-- What a win that counts has earned, in a few words. -->
<script lang="ts">
  import type { GameResult } from '../../api';
  import { me } from '../../state/me.svelte';
  import { t } from '../../text';
  import Icon, { type IconName } from '../../ui/Icon.svelte';
  import Streak from '../../ui/Streak.svelte';

  let { result, helped }: { result: GameResult | undefined; helped: boolean } = $props();

  const [best, ...moreBests] = $derived(result?.bests ?? []);
  const board = $derived(me.current?.shared ? result?.by_points : undefined);
</script>

{#snippet honour(icon: IconName, text: string, plain = false)}
  <span class={{ plain }}><Icon name={icon} /> {text}</span>
{/snippet}

<p class="cluster" role="status">
  {#if result?.streak}
    <Streak length={result.streak} words={t('result-in-a-row', { wins: result.streak })} />
  {/if}
  {#if best}
    {@render honour('trophy', t('result-new-best', { best: moreBests.length ? 'several' : best }))}
  {/if}
  {#if board?.place && board.players > 1}
    {@render honour('chart', t('result-place', { ...board }), true)}
  {/if}
  {#if helped}{@render honour('hint', t('result-with-help'), true)}{/if}
</p>

<style>
  p {
    gap: var(--space-1) var(--space-4);
    justify-content: center;
    min-height: 1.45em;
    color: var(--gold);
    font-weight: 600;
  }

  .plain {
    color: var(--ink-soft);
    font-weight: 400;
  }
</style>
