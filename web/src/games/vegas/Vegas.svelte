<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { api, type VegasView } from '../../api';
  import VegasRules from '../../dialogs/rules/VegasRules.svelte';
  import { me } from '../../state/me.svelte';
  import { settings } from '../../state/settings.svelte';
  import { stake as stakeOf } from '../../state/stake';
  import { UNCOVERED } from '../../table/geometry';
  import type { Session } from '../../table/session.svelte';
  import Table from '../../table/Table.svelte';
  import { gameName, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import SoundButton from '../../ui/SoundButton.svelte';
  import { voice } from '../../ui/voice.svelte';
  import Action from '../Action.svelte';
  import { hasHints, Hints, Watch } from '../advice.svelte';
  import { commonCommands, dealAgain, nextPractice } from '../commands';
  import Notice from '../Notice.svelte';
  import Notices from '../Notices.svelte';
  import Paused from '../Paused.svelte';
  import PracticeTools from '../PracticeTools.svelte';
  import TableDialogs, { type TableDialog } from '../TableDialogs.svelte';
  import Undo from '../Undo.svelte';
  import { playAutomatically } from './automatic.svelte';
  import EndGame from './EndGame.svelte';
  import FeltTerms from './FeltTerms.svelte';
  import Invitation from './Invitation.svelte';
  import JackpotSign from './JackpotSign.svelte';
  import { KEYS } from './keys';
  import MoneyFigures from './MoneyFigures.svelte';
  import OutOfMoney from './OutOfMoney.svelte';
  import VegasFrame from './VegasFrame.svelte';
  import VegasResult from './VegasResult.svelte';

  /** None before the first deal. */
  let { session }: { session: Session<VegasView> | undefined } = $props();

  const FINISH_PACE_MS = 85;
  const SEND_UP_PACE_MS = 160;

  let dialog: TableDialog | null = $state(null);
  /** What is to follow End Game, while its question is open. */
  let asking: 'result' | 'deal' | null = $state(null);
  /** A game that was ended on the way to the next, and so shows no result. */
  let passedOver: Session | undefined = $state.raw();
  let flourish = $state(false);
  let covered = $state.raw(UNCOVERED);

  const roomy = new MediaQuery('(min-width: 46rem) and (min-height: 32.01rem)');
  const hints = new Hints(() => session);
  const chores = new Watch(() => session, api.chores);
  playAutomatically(() => (asking ? undefined : session));

  const view = $derived(session?.view);
  const practice = $derived(view?.practice);
  const playing = $derived(!!session && !session.over);
  const canEnd = $derived(playing && !session?.ending);
  const stake = $derived(stakeOf(playing ? view : undefined));
  /** The last game's sum is cleared once another bet is chosen: it is not of that Win Rate. */
  const staked = $derived(view?.bet === stake.bet ? view : undefined);
  const canFinish = $derived(!!chores.latest?.finish.length && !session?.playingLine);
  const stuck = $derived(!!chores.current?.stuck);

  /** What New Game would stake, and what there would be to stake it from. */
  const next = $derived(
    asking === 'deal' && view && !practice && me.current
      ? { bet: stakeOf(undefined).bet, balance: me.current.balance + view.amount_won }
      : undefined,
  );
  const thenDeal = $derived(asking === 'deal' && (!next || next.bet <= next.balance));

  $effect(() => {
    if (!playing) asking = null;
  });

  // The next bet is the same again, even if this one was placed on another device.
  $effect(() => {
    if (playing && view?.bet) settings.bet = view.bet;
  });

  const placed = $derived(session?.fresh && !practice ? session : undefined);
  $effect(() => {
    if (placed) voice.announce(t('vegas-bet-placed', { bet: untrack(() => placed.view.bet) }));
  });

  function deal(bet = stakeOf(undefined).bet) {
    return dealAgain({
      game: 'vegas',
      ...(practice ? { practice: nextPractice(practice) } : { bet }),
    });
  }

  function ask(then: typeof asking) {
    if (!session || !canEnd) return;
    session.stopLine();
    // What can still go up is told only of a table that shows.
    if (session.paused) void session.resume();
    if (then === 'deal') me.check();
    asking = then;
  }

  function newGame() {
    if (playing) ask('deal');
    else void deal();
  }

  const endGame = () => ask('result');

  async function end(line: string[]) {
    const [game, dealing, bet] = [session, thenDeal, next?.bet];
    asking = null;
    if (!game) return;
    if (dealing) passedOver = game;
    // The ending is seen through wherever the player goes. The deal is not, nor is a win passed over.
    const ended = (await game.end(line, SEND_UP_PACE_MS)) && game.view.status === 'lost';
    const { amount_won: paid, cards, practice } = game.view;
    if (!dealing || !ended || !game.seated || (await deal(bet)) !== 'dealt') passedOver = undefined;
    else if (!practice) voice.tell(t('vegas-last-paid', { paid, cards }));
  }

  /** A line stops at each card that it turns, as the coach may not look at it beforehand. */
  async function finish() {
    const game = session;
    asking = null;
    if (!game || !canFinish) return;
    const more = async (signal: AbortSignal) => (await api.chores(game.view.id, signal)).finish;
    await game.playLine(more, FINISH_PACE_MS);
  }

  function figures(): string {
    if (practice || !me.current) return '';
    const { balance, jackpot } = me.current;
    const won = staked?.amount_won ?? 0;
    return t('vegas-figures', { bet: stake.bet, rate: stake.winRate, won, jackpot, balance });
  }

  const closeDialog = () => (dialog = null);

  const commands = $derived({
    ...commonCommands(session, figures),
    h: hints.ask,
    g: finish,
    n: newGame,
    e: endGame,
    '?': () => (dialog = 'keys'),
  });
</script>

<svelte:head><title>{t('ui-page-title', { title: gameName('vegas') })}</title></svelte:head>

<VegasFrame practising={!!practice}>
  {#snippet home()}
    <Button icon="home" label={t('game-lobby')} href="/" />
    <h1 class={{ 'sr-only': !roomy.current }}>{gameName('vegas')}</h1>
  {/snippet}

  {#snippet sign()}
    <JackpotSign {practice} won={flourish ? view?.jackpot_paid : undefined} />
  {/snippet}

  {#snippet tools()}
    {#if roomy.current}
      <Button icon="rules" label={t('game-rules')} onclick={() => (dialog = 'rules')} />
      <Button icon="settings" label={t('game-settings')} onclick={() => (dialog = 'settings')} />
      <SoundButton />
    {/if}
    <Button icon="menu" label={t('game-menu')} onclick={() => (dialog = 'menu')} />
  {/snippet}

  {#snippet purse()}
    {#if session && practice}
      <PracticeTools {session} onshare={() => (dialog = 'share')} />
    {:else}
      <MoneyFigures {stake} locked={playing} view={staked} />
    {/if}
  {/snippet}

  {#snippet note()}
    {practice ? t('vegas-cards-up-note', { cards: view?.cards }) : t('vegas-play-money')}
  {/snippet}

  {#snippet table()}
    {#if view && !practice}<FeltTerms winRate={stake.winRate} hidden={covered.bottom > 0} />{/if}
    <Table game="vegas" {session} highlight={hints.current?.move} {flourish} {covered} {commands} />
    {#if session}
      <Paused {session} shown={!dialog && !asking} onresume={() => session.resume()} />
    {:else}
      <Invitation {stake} ondeal={() => deal()} />
    {/if}
    <Notices {hints} marked={!practice && !view?.assisted} oncover={(now) => (covered = now)}>
      {#if canFinish}
        <Notice icon="trophy" text={t('vegas-certain')} spoken={t('vegas-certain-spoken')}>
          <Button kind="yellow" size="s" icon="finish" onclick={finish}>{t('vegas-finish')}</Button>
        </Notice>
      {:else if stuck}
        <Notice icon="flag" text={t('vegas-stuck')} spoken={t('vegas-stuck-spoken')}>
          {#if practice}<Button size="s" onclick={commands.u}>{t('game-step-back')}</Button>{/if}
          <Button kind="yellow" size="s" onclick={endGame}>
            {practice ? t('game-end') : t('vegas-collect')}
          </Button>
        </Notice>
      {/if}
      {#if session?.over && session !== passedOver}
        {#key session}<VegasResult {session} onagain={() => deal()} bind:flourish />{/key}
      {:else if !session && me.current?.refill}
        <OutOfMoney pence={me.current.refill} />
      {/if}
    </Notices>
  {/snippet}

  {#snippet actions()}
    <Action icon="plus" tone={playing ? undefined : 'yellow'} onclick={newGame}>
      {t('vegas-new-game')}
    </Action>
    <Action icon="flag" enabled={canEnd} onclick={endGame}>{t('vegas-end-game')}</Action>
    {#if hasHints('vegas', practice)}<Action
        icon="hint"
        enabled={hints.available}
        title={practice ? undefined : t('vegas-hint-title')}
        onclick={hints.ask}
      >
        {t('game-hint')}
      </Action>{/if}
    <Undo {session} />
  {/snippet}
</VegasFrame>

{#if dialog}
  <TableDialogs
    game="vegas"
    {view}
    {dialog}
    keys={KEYS}
    onopen={(next) => (dialog = next)}
    onclose={closeDialog}
  >
    {#snippet rules()}<VegasRules onclose={closeDialog} />{/snippet}
  </TableDialogs>
{:else if asking && view}
  <EndGame
    {view}
    {thenDeal}
    {next}
    chores={chores.current}
    checking={!chores.current && !chores.failed && (!session?.paused || session.resuming)}
    onend={end}
    onfinish={finish}
    onclose={() => (asking = null)}
  />
{/if}

<style>
  h1 {
    margin-left: var(--space-1);
    font-size: var(--text-l);
    white-space: nowrap;
  }
</style>
