<!-- Bet, Win Rate, Amount Won and Balance. -->
<script lang="ts">
  import type { VegasView } from '../../api';
  import { me } from '../../state/me.svelte';
  import { settings } from '../../state/settings.svelte';
  import { voice } from '../../ui/voice.svelte';
  import Button from '../../ui/Button.svelte';
  import { money } from '../../text';
  import Money from '../../ui/Money.svelte';
  import Figure from '../Figure.svelte';
  import { stake as stakeOf, type Stake } from '../../state/stake';

  let { stake, view }: { stake: Stake; view: VegasView | undefined } = $props();

  function choose(bet: number | undefined) {
    if (!bet) return;
    settings.bet = bet;
    voice.announce(`Bet ${money(bet)}. Win rate ${money(stakeOf(undefined).winRate)} a card.`);
  }
</script>

{#snippet arrow(icon: 'left' | 'right', label: string, bet: number | undefined)}
  <Button kind="quiet" {icon} {label} aria-disabled={!bet} onclick={() => choose(bet)} />
{/snippet}

<div class="bet">
  {@render arrow('left', 'Lower the bet', stake.lower)}
  <Figure name="Bet">{money(stake.bet)}</Figure>
  {@render arrow('right', 'Raise the bet', stake.higher)}
</div>
<Figure name="Win Rate">{money(stake.winRate)}</Figure>
<div class={['won', { profit: view && view.amount_won > view.bet }]}>
  <Figure name="Amount Won"><Money pence={view?.amount_won ?? 0} sound /></Figure>
</div>
<Figure name="Balance">
  {#if me.current}<Money pence={me.current.balance} sound />{:else}…{/if}
</Figure>

<style>
  .bet {
    display: flex;
    align-items: center;
    justify-content: center;
  }

  .bet :global(button.round) {
    width: var(--bet-arrow, 2.5rem);
    color: var(--yellow);
    font-size: var(--text-l);
  }

  /* As wide as the largest bet, so that the arrows stay under the finger. */
  .bet :global(strong) {
    min-width: 3.1em;
    text-align: center;
  }

  .won {
    color: var(--gold);
  }

  .won :global(strong) {
    font-size: var(--won-size, var(--figure-size));
  }

  .profit {
    color: var(--good);
  }
</style>
