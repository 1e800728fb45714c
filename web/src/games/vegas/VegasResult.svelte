<script lang="ts">
  import { onMount } from 'svelte';
  import { api, type VegasView } from '../../api';
  import { me } from '../../state/me.svelte';
  import { today } from '../../state/today';
  import { money, signedMoney, t, whole } from '../../text';
  import Celebration from '../../ui/Celebration.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { ResultProps } from '../commands';
  import Result from '../Result.svelte';
  import FlipOffer from './FlipOffer.svelte';
  import { progress } from './milestones';
  import NextBet from './NextBet.svelte';
  import OutOfMoney from './OutOfMoney.svelte';
  import Refill from './Refill.svelte';

  let { session, onagain }: ResultProps<VegasView> = $props();

  const { view } = $derived(session);
  const won = $derived(view.status === 'won');
  const paid = $derived(view.amount_won + view.jackpot_paid);
  const refill = $derived(view.practice ? null : me.current?.refill);
  const { passed, reached } = $derived(progress(view.cards, view.milestones));
  /** It made a profit short of the jackpot, which is celebrated as any win is. */
  const proud = $derived(!view.practice && !won && passed > 0);
  let cheered = $state(false);

  /** The balance known before the game was paid is not shown. */
  let counted = $state(false);
  onMount(
    () =>
      void me.refresh().then(
        () => (counted = true),
        () => undefined,
      ),
  );

  // The result stands without this, so a failure to load it is not shown.
  let newBest = $state(false);
  onMount(() => {
    if (!proud || session.old) return;
    const leaving = new AbortController();
    api.result(view.id, today(), leaving.signal).then(
      ({ by_score }) => (newBest = !!by_score?.new_best),
      () => undefined,
    );
    return () => leaving.abort();
  });

  function title() {
    if (won) return t('result-won-jackpot');
    if (reached) return t('vegas-reached', { milestone: reached });
    return t('vegas-short', { back: paid > view.bet / 2 ? 'most' : paid ? 'little' : 'nothing' });
  }

  const summary = $derived.by(() => {
    const { cards } = view;
    if (view.practice) {
      return {
        title: won ? t('result-won') : t('result-ended'),
        headline: {
          name: t('result-foundations'),
          value: t('result-cards-of-all', { cards }),
          measure: 'cards' as const,
        },
        lines: [{ name: t('result-moves'), value: whole(view.step) }],
      };
    }
    const net = paid - view.bet;
    const balance = counted && me.current ? money(me.current.balance) : '…';
    const lines = [
      won
        ? { name: t('vegas-jackpot'), value: signedMoney(view.jackpot_paid) }
        : { name: net < 0 ? t('result-loss') : t('result-profit'), value: signedMoney(net) },
      // Today's balance is not one of an old game's sums.
      ...(session.old ? [] : [{ name: t('vegas-balance'), value: balance }]),
    ];
    return {
      title: title(),
      headline: { name: t('result-paid'), value: money(paid) },
      lines,
    };
  });
</script>

{#snippet nextBet()}<NextBet />{/snippet}

<Result
  {session}
  {...summary}
  {proud}
  again={t('vegas-new-game')}
  {onagain}
  beside={view.practice ? undefined : nextBet}
>
  {#if proud && !session.old && !cheered}
    <Celebration kind="payout" step={passed} ondone={() => (cheered = true)} />
  {/if}
  <p role="status" class={newBest ? 'best' : 'sr-only'}>
    {#if newBest}<Icon name="trophy" /> {t('result-new-best', { best: 'several' })}{/if}
  </p>
  {#if refill}
    <p class="well cluster apart">{t('vegas-out-of-money')} <Refill pence={refill} /></p>
  {/if}
  {#if !session.old && !won}<FlipOffer />{/if}
  {#snippet notices()}
    {#if refill}<OutOfMoney pence={refill} />{/if}
  {/snippet}
</Result>

<style>
  .best {
    color: var(--gold);
    font-weight: 600;
    text-align: center;
  }
</style>
