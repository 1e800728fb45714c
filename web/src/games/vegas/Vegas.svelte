<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { api, type VegasView } from '../../api';
  import SoundButton from '../../ui/SoundButton.svelte';
  import { me } from '../../state/me.svelte';
  import { settings } from '../../state/settings.svelte';
  import type { Session } from '../../table/session.svelte';
  import Table from '../../table/Table.svelte';
  import { voice } from '../../ui/voice.svelte';
  import { cardCount } from '../../table/words';
  import Button from '../../ui/Button.svelte';
  import { money, reason } from '../../text';
  import Action from '../Action.svelte';
  import { Hints, Watch } from '../advice.svelte';
  import { commonCommands, dealAgain, nextPractice } from '../commands';
  import Notice from '../Notice.svelte';
  import Notices from '../Notices.svelte';
  import PracticeTools from '../PracticeTools.svelte';
  import TableDialogs, { type TableDialog } from '../TableDialogs.svelte';
  import Undo from '../Undo.svelte';
  import { playAutomatically } from './automatic.svelte';
  import EndGame from './EndGame.svelte';
  import Invitation from './Invitation.svelte';
  import FeltTerms from './FeltTerms.svelte';
  import MoneyFigures from './MoneyFigures.svelte';
  import VegasFrame from './VegasFrame.svelte';
  import JackpotSign from './JackpotSign.svelte';
  import { stake as stakeOf } from '../../state/stake';
  import VegasResult from './VegasResult.svelte';

  /** None before the first deal. */
  let { session }: { session: Session<VegasView> | undefined } = $props();

  const FINISH_PACE_MS = 85;
  const SEND_UP_PACE_MS = 160;

  const roomy = new MediaQuery('(min-width: 46rem) and (min-height: 32.01rem)');
  const hints = new Hints(() => session);
  const chores = new Watch(() => session, api.chores);
  playAutomatically(() => (asking ? undefined : session));

  let dialog: TableDialog | null = $state(null);
  /** What is to follow End Game, while its question is open. */
  let asking: 'result' | 'deal' | null = $state(null);
  /** A game that was ended on the way to the next, and so shows no result. */
  let passedOver: Session | undefined = $state.raw();
  let flourish = $state(false);

  const view = $derived(session?.view);
  const practice = $derived(view?.practice);
  const playing = $derived(!!session?.open);
  const stake = $derived(stakeOf(playing ? view : undefined));
  /** The last game's sum is cleared once another bet is chosen: it is not of that Win Rate. */
  const staked = $derived(view?.bet === stake.bet ? view : undefined);
  const canFinish = $derived(!!chores.latest?.finish.length && !session?.playingLine);
  const stuck = $derived(!!chores.current?.stuck);

  $effect(() => {
    if (!playing) asking = null;
  });

  // The next bet is the same again, even if this one was placed on another device.
  $effect(() => {
    if (playing && view?.bet) settings.bet = view.bet;
  });

  async function deal(): Promise<boolean> {
    if (practice) return dealAgain({ game: 'vegas', practice: nextPractice(practice) });
    const { bet } = stakeOf(undefined);
    const dealt = await dealAgain({ game: 'vegas', bet });
    if (dealt) voice.announce(`Bet ${money(bet)} placed.`);
    return dealt;
  }

  function ask(next: typeof asking) {
    session?.stopLine();
    asking = next;
  }

  function newGame() {
    if (playing) ask('deal');
    else void deal();
  }

  function endGame() {
    if (playing) ask('result');
  }

  async function end(line: string[]) {
    const [game, thenDeal] = [session, asking === 'deal'];
    asking = null;
    if (!game || !(await game.playLine(line, SEND_UP_PACE_MS)) || game.over) return;
    if (thenDeal) passedOver = game;
    await game.end();
    if (!thenDeal) return;
    const { amount_won, cards, practice } = game.view;
    if (!game.over || !(await deal())) passedOver = undefined;
    else if (!practice)
      voice.tell(`The last game paid ${money(amount_won)} for ${cardCount(cards)}.`);
  }

  /** A line stops at each card that it turns, as the coach may not look at it beforehand. */
  async function finish() {
    const game = session;
    asking = null;
    if (!game || !canFinish) return;
    await game.playLine(async () => (await api.chores(game.view.id)).finish, FINISH_PACE_MS);
  }

  async function refill() {
    try {
      const refilled = await me.refill();
      voice.tell(`Your balance is now ${money(refilled.balance)}.`);
    } catch (error) {
      voice.tell(reason(error));
    }
  }

  function figures(): string {
    if (practice || !me.current) return '';
    const { balance, jackpot } = me.current;
    const sums = {
      bet: stake.bet,
      'win rate': stake.winRate,
      'amount won': staked?.amount_won ?? 0,
      jackpot,
      balance,
    };
    return `${Object.entries(sums)
      .map(([name, pence]) => `${name} ${money(pence)}`)
      .join(', ')}.`;
  }

  const commands = $derived({
    ...commonCommands(session, figures),
    h: hints.ask,
    g: finish,
    n: newGame,
    e: endGame,
    '?': () => (dialog = 'keys'),
  });
</script>

<svelte:head><title>Jackpot Vegas · Jackpeak</title></svelte:head>

<VegasFrame>
  {#snippet home()}
    <Button icon="home" label="Lobby" href="/" />
    <h1 class={{ 'sr-only': !roomy.current }}>Jackpot Vegas</h1>
  {/snippet}

  {#snippet sign()}<JackpotSign
      {practice}
      won={flourish ? view?.jackpot_paid : undefined}
    />{/snippet}

  {#snippet tools()}
    {#if roomy.current}
      <Button icon="rules" label="Rules" onclick={() => (dialog = 'rules')} />
      <Button icon="settings" label="Settings" onclick={() => (dialog = 'settings')} />
      <SoundButton />
    {/if}
    <Button icon="menu" label="Menu" onclick={() => (dialog = 'menu')} />
  {/snippet}

  {#snippet purse()}
    {#if session && practice}
      <PracticeTools {session} onshare={() => (dialog = 'share')} />
    {:else}
      <MoneyFigures {stake} view={staked} />
    {/if}
  {/snippet}

  {#snippet note()}{practice ? `${view?.cards} of 52 cards up` : 'Play money only'}{/snippet}

  {#snippet table()}
    {#if view && !practice}<FeltTerms winRate={stake.winRate} />{/if}
    <Table game="vegas" {session} highlight={hints.current?.move} {flourish} {commands} />
    {#if !session}<Invitation {stake} ondeal={deal} />{/if}
    <Notices hint={hints.current}>
      {#if canFinish}
        <Notice
          icon="trophy"
          text="The win is certain."
          spoken="The win is certain. G finishes the game."
        >
          <Button kind="yellow" size="s" icon="finish" onclick={finish}>Finish</Button>
        </Notice>
      {:else if stuck}
        <Notice
          icon="flag"
          text="No useful move is left."
          spoken="No useful move is left. E ends the game."
        >
          {#if practice}<Button size="s" onclick={commands.u}>Step back</Button>{/if}
          <Button kind="yellow" size="s" onclick={endGame}>{practice ? 'End' : 'Collect'}</Button>
        </Notice>
      {/if}
      {#if session?.over && session !== passedOver}
        {#key session}<VegasResult {session} onagain={deal} bind:flourish />{/key}
      {/if}
      {#if !playing && !practice && me.current?.refill}
        <Notice icon="coins" text="You are out of play money." spoken="You are out of play money.">
          <Button kind="yellow" size="s" onclick={refill}>Take {money(me.current.refill)}</Button>
        </Notice>
      {/if}
    </Notices>
  {/snippet}

  {#snippet actions()}
    <Action icon="plus" tone={playing ? undefined : 'yellow'} onclick={newGame}>New Game</Action>
    <Action icon="flag" enabled={playing} onclick={endGame}>End Game</Action>
    <Action
      icon="hint"
      enabled={playing}
      title={practice ? undefined : 'A hint marks the game as assisted'}
      onclick={hints.ask}
    >
      Hint
    </Action>
    <Undo {session} />
  {/snippet}
</VegasFrame>

{#if dialog}
  <TableDialogs
    game="vegas"
    {view}
    {dialog}
    onopen={(next) => (dialog = next)}
    onclose={() => (dialog = null)}
  />
{:else if asking && view}
  <EndGame
    {view}
    thenDeal={asking === 'deal'}
    chores={chores.current}
    checking={!chores.current && !chores.failed}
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
