<!-- On the empty table: the way to the first deal. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import { Rich, t } from '../../text';
  import type { Stake } from './stake';

  let { stake, ondeal }: { stake: Stake; ondeal: () => unknown } = $props();
</script>

<div>
  <p class="promise">
    <Rich id="vegas-invitation" args={{ rate: stake.winRate }} />
  </p>
  <Button kind="yellow" size="l" icon="play" onclick={ondeal}>
    {t('vegas-deal-for', { bet: stake.bet })}
  </Button>
</div>

<style>
  div {
    position: absolute;
    inset: 50% var(--space-2) var(--foot);
    display: grid;
    gap: clamp(var(--space-2), 2.4vmin, var(--space-5));
    place-content: center;
    justify-items: center;
    text-align: center;
  }

  .promise {
    font-size: clamp(var(--text-m), 3.2vmin, var(--text-xl));
    line-height: 1.3;
    text-wrap: balance;
  }

  .promise :global(strong) {
    color: var(--gold);
  }
</style>
