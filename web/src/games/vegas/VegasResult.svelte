<script lang="ts">
  import { onMount } from 'svelte';
  import type { VegasView } from '../../api';
  import { me } from '../../state/me.svelte';
  import { stake } from './stake';
  import { money, Rich, signedMoney, t, whole } from '../../text';
  import type { ResultProps } from '../commands';
  import Result from '../Result.svelte';
  import FlipOffer from './FlipOffer.svelte';
  import OutOfMoney from './OutOfMoney.svelte';
  import Refill from './Refill.svelte';

  let { session, onagain }: ResultProps<VegasView> = $props();

  const { view } = $derived(session);
  const won = $derived(view.status === 'won');
  const paid = $derived(view.amount_won + view.jackpot_paid);
  const refill = $derived(view.practice ? null : me.current?.refill);
  const nextBet = $derived(stake(undefined).bet);

  /** The balance known before the game was paid is not shown. */
  let counted = $state(false);
  onMount(
    () =>
      void me.refresh().then(
        () => (counted = true),
        () => undefined,
      ),
  );

  const summary = $derived.by(() => {
    const { cards } = view;
    if (view.practice) {
      return {
        title: won ? t('result-won') : t('result-ended'),
        headline: { name: t('result-foundations'), value: t('result-cards-of-all', { cards }) },
        lines: [{ name: t('result-moves'), value: whole(view.step) }],
      };
    }
    const net = paid - view.bet;
    const balance = counted && me.current ? money(me.current.balance) : '…';
    const lines = [
      {
        name: t('result-amount-won', { cards, rate: view.win_rate }),
        value: signedMoney(view.amount_won),
      },
      ...(won ? [{ name: t('vegas-jackpot'), value: signedMoney(view.jackpot_paid) }] : []),
      { name: t('vegas-bet'), value: signedMoney(-view.bet) },
      {
        name: net < 0 ? t('result-loss') : t('result-profit'),
        value: signedMoney(net),
        total: true,
      },
      // Today's balance is not one of an old game's sums.
      ...(session.old ? [] : [{ name: t('vegas-balance'), value: balance }]),
    ];
    return {
      title: won ? t('result-won-jackpot') : t('result-ended'),
      headline: { name: t('result-paid'), value: money(paid) },
      lines,
    };
  });
</script>

<Result {session} {...summary} again={t('vegas-new-game')} {onagain}>
  {#if refill}
    <p class="well cluster apart">{t('vegas-out-of-money')} <Refill pence={refill} /></p>
  {:else if !view.practice && me.current && nextBet !== view.bet}
    <p><Rich id="vegas-next-costs" args={{ bet: nextBet }} /></p>
  {/if}
  {#if !session.old && !won}<FlipOffer />{/if}
  {#snippet notices()}
    {#if refill}<OutOfMoney pence={refill} />{/if}
  {/snippet}
</Result>
