<!-- Bet, Win Rate, Amount Won and Balance. -->
<script lang="ts">
  import type { VegasView } from '../../api';
  import { me } from '../../state/me.svelte';
  import { settings } from '../../state/settings.svelte';
  import { voice } from '../../ui/voice.svelte';
  import Button from '../../ui/Button.svelte';
  import { money, t } from '../../text';
  import Money from '../../ui/Money.svelte';
  import Figure from '../Figure.svelte';
  import MilestoneMeter from './MilestoneMeter.svelte';
  import { stake as stakeOf, type Stake } from './stake';

  interface Props {
    stake: Stake;
    /** A game is being played for it. */
    locked: boolean;
    view: VegasView | undefined;
    /** None before the first deal. */
    milestones: number[] | undefined;
  }

  let { stake, locked, view, milestones }: Props = $props();

  const id = $derived(view?.id);

  function choose(bet: number | undefined, noFurther: string) {
    if (!bet) return voice.tell(locked ? t('vegas-bet-locked') : noFurther);
    settings.bet = bet;
    voice.hush();
    voice.announce(t('vegas-bet-chosen', { bet, rate: stakeOf(undefined).winRate }));
  }
</script>

{#snippet arrow(icon: 'left' | 'right', label: string, bet: number | undefined, noFurther: string)}
  <Button
    kind="quiet"
    {icon}
    {label}
    data-repeats
    aria-disabled={!bet}
    onclick={() => choose(bet, noFurther)}
  />
{/snippet}

<div class="bet">
  <Figure name={t('vegas-bet')}>
    {#snippet before()}
      {@render arrow('left', t('vegas-lower-bet'), stake.lower, t('vegas-bet-lowest'))}
    {/snippet}
    {money(stake.bet)}
    {#snippet after()}
      {@render arrow('right', t('vegas-raise-bet'), stake.higher, t('vegas-bet-highest'))}
    {/snippet}
  </Figure>
</div>
<Figure name={t('vegas-win-rate')} unit={t('vegas-a-card')}>{money(stake.winRate)}</Figure>
<div class={['won', { profit: view && view.amount_won > view.bet }]}>
  <Figure name={t('vegas-amount-won')}><Money pence={view?.amount_won ?? 0} sound /></Figure>
</div>
{#if milestones}
  {#key id}<MilestoneMeter cards={view?.cards ?? 0} {milestones} playing={locked} />{/key}
{/if}
<Figure name={t('vegas-balance')}>
  {#if me.current}<Money pence={me.current.balance} sound />{:else}…{/if}
</Figure>

<style>
  /* An arrow is taller than the word, and makes its line no taller. */
  .bet :global(button.round) {
    position: relative;
    width: var(--bet-arrow, 2.5rem);
    min-width: 0;
    min-height: var(--bet-arrow-height, var(--target));
    margin-block: calc(var(--target) / -2);
    color: var(--yellow);
    font-size: var(--text-l);
  }

  /* Where an arrow is small, its target reaches over the word and the sum. */
  .bet :global(button::after) {
    content: '';
    position: absolute;
    top: 0;
    width: var(--target);
    height: var(--target);
  }

  .bet :global(button:first-child::after) {
    left: 0;
  }

  .bet :global(button:last-child::after) {
    right: 0;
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
