<!-- A game for money in three steps, each under a likeness of what is pressed or read. -->
<script lang="ts">
  import type { Stake } from './stake';
  import { money, t } from '../../text';
  import Icon from '../../ui/Icon.svelte';

  let { stake }: { stake: Stake } = $props();
</script>

<ol class="steps">
  <li>
    <div class="plate row" aria-hidden="true">
      <Icon name="left" />
      <p><span class="eyebrow">{t('rules-bet')}</span><b>{money(stake.bet)}</b></p>
      <Icon name="right" />
    </div>
    <p class="aside">{t('rules-bet-choose', { rate: stake.winRate })}</p>
  </li>
  <li>
    <div class="plate row" aria-hidden="true">
      <p><Icon name="plus" />{t('vegas-new-game')}</p>
    </div>
    <p class="aside">{t('rules-bet-deal')}</p>
  </li>
  <li>
    <div class="plate row" aria-hidden="true">
      <p><Icon name="flag" />{t('vegas-end-game')}</p>
    </div>
    <p class="aside">{t('rules-bet-collect')}</p>
  </li>
</ol>

<style>
  .plate {
    align-items: center;
    justify-content: center;
    height: 3.5rem;
    color: var(--yellow);
  }

  .plate p {
    display: grid;
    justify-items: center;
    color: var(--ink);
    line-height: 1.25;
  }
</style>
