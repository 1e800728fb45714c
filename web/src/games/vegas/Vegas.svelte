<script lang="ts">
  import { untrack } from 'svelte';
  import type { VegasView } from '../../api';
  import VegasRules from './VegasRules.svelte';
  import { me } from '../../state/me.svelte';
  import { settings } from '../../state/settings.svelte';
  import { stake as stakeOf } from './stake';
  import type { Session } from '../../table/session.svelte';
  import { language, paragraph, Rich, t } from '../../text';
  import { voice } from '../../ui/voice.svelte';
  import { nextPractice } from '../commands';
  import { Dealer } from '../dealer.svelte';
  import PilesScreen, { type Asking } from '../piles/PilesScreen.svelte';
  import { followSitting } from './follow-sitting.svelte';
  import Invitation from './Invitation.svelte';
  import JackpotSign from './JackpotSign.svelte';
  import MoneyFigures from './MoneyFigures.svelte';
  import OutOfMoney from './OutOfMoney.svelte';
  import VegasResult from './VegasResult.svelte';

  /** None before the first deal. */
  let { session }: { session: Session<VegasView> | undefined } = $props();

  const dealer = new Dealer(() => session);
  let asking: Asking = $state(null);

  const view = $derived(session?.view);
  const practice = $derived(view?.practice);
  const playing = $derived(!!session && !session.over);
  const stake = $derived(stakeOf(playing ? view : undefined));
  /** The last game's sum is cleared once another bet is chosen: it is not of that Win Rate. */
  const staked = $derived(view?.bet === stake.bet ? view : undefined);

  const sitting = followSitting(() => !practice);
  const note = $derived(
    sitting.current ? t('vegas-sitting', { ...sitting.current }) : t('vegas-play-money'),
  );

  /** What New Game would stake, and what there would be to stake it from. */
  const next = $derived(
    asking === 'deal' && view && !practice && me.current
      ? { bet: stakeOf(undefined).bet, balance: me.current.balance + view.amount_won }
      : undefined,
  );
  const tooDear = $derived(!!next && next.bet > next.balance);

  // The next bet is the same again, even if this one was placed on another device.
  $effect(() => {
    if (playing && view?.bet) settings.bet = view.bet;
  });

  const placed = $derived(session?.fresh && !practice ? session : undefined);
  $effect(() => {
    if (placed) voice.announce(t('vegas-bet-placed', { bet: untrack(() => placed.view.bet) }));
  });

  function deal(bet = stakeOf(undefined).bet) {
    return dealer.deal({
      game: 'vegas',
      ...(view?.practice ? { practice: nextPractice(view) } : { bet }),
    });
  }

  /** Stakes the bet that the player agreed to, and says what the game before it paid. */
  const dealNextFor = (bet: number | undefined) => async () => {
    const last = practice ? undefined : view;
    const dealing = await deal(bet);
    if (last && dealing === 'dealt')
      voice.tell(t('vegas-last-paid', { paid: last.amount_won, cards: last.cards }));
    return dealing;
  };

  function readFigures(): string {
    if (practice || !me.current) return '';
    const { balance, jackpot } = me.current;
    const won = staked?.amount_won ?? 0;
    return paragraph(
      t('vegas-figures', { bet: stake.bet, rate: stake.winRate, won, jackpot, balance }),
      !!sitting.current && t('vegas-sitting-spoken', { sitting: note }),
    );
  }
</script>

<PilesScreen
  game="vegas"
  {session}
  {dealer}
  bind:asking
  deal={() => deal()}
  dealNext={tooDear ? undefined : dealNextFor(next?.bet)}
  {readFigures}
  note={practice ? undefined : note}
>
  {#snippet sign()}
    <JackpotSign {session} />
  {/snippet}

  {#snippet money()}<MoneyFigures
      {stake}
      locked={playing}
      view={staked}
      milestones={view?.milestones}
    />{/snippet}

  {#snippet invitation()}<Invitation {stake} ondeal={() => deal()} />{/snippet}

  {#snippet emptyNotices()}
    {#if me.current?.refill}<OutOfMoney pence={me.current.refill} />{/if}
  {/snippet}

  {#snippet terms()}
    {#if practice}
      {t('vegas-end-practice', { cards: view?.cards })}
    {:else}
      <Rich id="vegas-end-paid" args={{ paid: view?.amount_won, cards: view?.cards }} />
    {/if}{language.space}{#if next && !tooDear}
      <Rich id="vegas-next-costs" args={next} />
    {:else if next}
      <Rich id="vegas-next-too-dear" args={next} />
    {/if}
  {/snippet}

  {#snippet result()}
    {#if session}<VegasResult {session} onagain={() => deal()} />{/if}
  {/snippet}

  {#snippet rules(close: () => void)}<VegasRules onclose={close} />{/snippet}
</PilesScreen>
