<!-- The screen of a game of seven piles. Vegas and Klondike each fill in their own figures. -->
<script lang="ts" module>
  /** What is to follow End Game, while its question is open. */
  export type Asking = 'result' | 'deal' | null;
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { PilesView } from '../../api';
  import { motion } from '../../state/motion.svelte';
  import { me } from '../../state/me.svelte';
  import { settings } from '../../state/settings.svelte';
  import { UNCOVERED, type Box } from '../../table/geometry';
  import Shuffle from '../../table/Shuffle.svelte';
  import type { Session } from '../../table/session.svelte';
  import Table from '../../table/Table.svelte';
  import { gameName, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Action from '../Action.svelte';
  import { hasHints, Hints } from '../advice.svelte';
  import { commonCommands, type Dealing } from '../commands';
  import { isUntouched, type Dealer } from '../dealer.svelte';
  import { KINDS } from '../kinds';
  import DailyTools from '../daily/DailyTools.svelte';
  import Notice from '../Notice.svelte';
  import Notices from '../Notices.svelte';
  import Paused from '../Paused.svelte';
  import PracticeTools from '../PracticeTools.svelte';
  import Stuck from '../Stuck.svelte';
  import TableDialogs, { type TableDialog } from '../TableDialogs.svelte';
  import Tags from '../Tags.svelte';
  import Undo from '../Undo.svelte';
  import { playAutomatically } from './automatic.svelte';
  import { Chores } from './chores.svelte';
  import EndGame from './EndGame.svelte';
  import { KEYS } from './keys';
  import PilesFrame from './PilesFrame.svelte';
  import { SafeCards } from './safe-cards';

  interface Props {
    game: PilesView['game'];
    /** None before the first deal. */
    session: Session<PilesView> | undefined;
    dealer: Dealer;
    asking?: Asking;
    /** Deals at a table with no game in play. */
    deal: () => Promise<Dealing>;
    /** Deals once a game has been ended to make way. None if no deal could follow. */
    dealNext: (() => Promise<Dealing>) | undefined;
    /** Reads out the money or the points. */
    readFigures: () => string;
    /** A few words beside the table. */
    note?: string;
    sign: Snippet;
    /** Drawn over the stock. */
    onStock?: Snippet<[Box]>;
    /** A real game's money. */
    money?: Snippet;
    /** On the empty table, and among its notices. */
    invitation?: Snippet;
    emptyNotices?: Snippet;
    /** What ending the game now would come to. */
    terms: Snippet;
    result: Snippet;
    rules: Snippet<[close: () => void]>;
  }

  let { game, session, dealer, asking = $bindable(null), ...own }: Props = $props();

  const SEND_UP_PACE_MS = 160;

  let dialog: TableDialog | null = $state(null);
  let covered = $state.raw(UNCOVERED);
  let foot = $state(0);

  /** There is room for the game's name, and for what is otherwise in the menu alone. */
  const roomy = $derived(
    new MediaQuery(`(min-width: ${settings.large ? 72 : 46}rem) and (min-height: 32.01rem)`),
  );
  const chores = new Chores(() => session);
  const hints = new Hints(() => session, chores);
  const sweeper = new SafeCards(() => session);
  playAutomatically(() => (asking ? undefined : session));

  const view = $derived(session?.view);
  /** Ending a game for a stake pays, so its table has a button for that. */
  const { staked } = $derived(KINDS[game]);
  const practice = $derived(view?.practice);
  const playing = $derived(!!session && !session.over);
  const canEnd = $derived(playing && !session?.ending);
  /** What each card up pays, in a game for money. */
  const winRate = $derived(view?.game === 'vegas' && !practice ? view.win_rate : undefined);
  /** What a game for money pays, once nothing could add to that. Ending it then needs no question. */
  const due = $derived(
    view?.game === 'vegas' && !practice && chores.stuck ? view.amount_won : undefined,
  );
  const sequel = $derived(asking === 'deal' ? own.dealNext : undefined);

  $effect(() => {
    if (!playing) asking = null;
  });

  function ask(then: Asking) {
    if (!session || !canEnd) return;
    session.stopLine();
    // What can still go up is told only of a table that shows.
    if (session.paused) void session.resume();
    if (then === 'deal') me.check();
    [dialog, asking] = [null, then];
  }

  function newGame() {
    if (!session || !playing) void own.deal();
    else if (canEnd && isUntouched(session)) void end([], own.dealNext);
    else ask('deal');
  }

  /** An untouched deal has no result to show. */
  const canShowResult = $derived(canEnd && !!session && !isUntouched(session));
  const endGame = () => canShowResult && ask('result');

  async function end(line: string[], dealNext = sequel) {
    const ending = session;
    asking = null;
    if (!ending) return;
    if (dealNext) dealer.passedOver = ending;
    // The ending is seen through wherever the player goes. The deal is not, nor is a win passed over.
    const ended =
      (await ending.end(line, motion.paced(SEND_UP_PACE_MS))) && ending.view.status === 'lost';
    if (!dealNext || !ended || !ending.seated || (await dealNext()) !== 'dealt')
      dealer.passedOver = undefined;
  }

  function finish() {
    asking = null;
    return chores.finish();
  }

  const endNow = () => end([]);

  const commands = $derived({
    ...commonCommands(session, own.readFigures),
    h: hints.press,
    s: sweeper.sweep,
    g: due === undefined ? finish : endNow,
    n: newGame,
    e: endGame,
    '?': () => (dialog = 'keys'),
  });
</script>

<svelte:head><title>{t('ui-page-title', { title: gameName(game) })}</title></svelte:head>

{#snippet practiceTools()}
  {#if session?.view.daily}
    <DailyTools {session} onopen={() => (dialog = 'stars')} />
  {:else if session}
    <PracticeTools {session} />
  {/if}
{/snippet}

<PilesFrame
  practising={!!practice}
  purse={practice ? practiceTools : own.money}
  note={own.note}
  {foot}
>
  {#snippet home()}
    <Button icon="home" label={t('game-lobby')} href="/" />
    <!-- Before the first deal, the table has nothing to take the focus for. -->
    <h1
      class={{ 'sr-only': !roomy.current }}
      tabindex="-1"
      {@attach (it) => void (session || it.focus())}
    >
      {gameName(game)}
    </h1>
  {/snippet}

  {#snippet sign()}
    {@render own.sign()}
    <Tags {session} />
  {/snippet}

  {#snippet tools()}
    {#if roomy.current}
      <Button icon="rules" label={t('game-rules')} onclick={() => (dialog = 'rules')} />
      <Button icon="settings" label={t('game-settings')} onclick={() => (dialog = 'settings')} />
    {/if}
    <Button icon="menu" label={t('game-menu')} onclick={() => (dialog = 'menu')} />
  {/snippet}

  {#snippet table()}
    <Table
      kind={KINDS[game]}
      label={gameName(game)}
      session={dealer.shuffling ? undefined : session}
      highlight={hints.current?.move}
      {covered}
      {commands}
      {sweeper}
      onfoot={(height) => (foot = height)}
    >
      {#snippet overlay(layout)}
        {const stock = $derived(layout.slots.get('stock'))}
        {#if dealer.shuffling}
          <Shuffle {layout} />
        {:else if stock && playing}
          {@render own.onStock?.(stock)}
        {/if}
      {/snippet}
    </Table>
    {#if session}
      <Paused {session} shown={!dialog && !asking} onresume={() => session.resume()} />
    {:else}
      {@render own.invitation?.()}
    {/if}
    <Notices {hints} oncover={(now) => (covered = now)}>
      {#key hints.reminders}
        {#if chores.canFinish}
          <Notice icon="trophy" text={t('vegas-certain')} spoken={t('vegas-certain-spoken')}>
            <Button kind="yellow" size="s" icon="finish" onclick={finish}>
              {t('vegas-finish')}
            </Button>
          </Notice>
        {:else if due !== undefined}
          <Stuck
            text={t('vegas-stuck')}
            spoken={t('vegas-stuck-collect-spoken')}
            ending={t('vegas-collect', { pence: due })}
            onend={endNow}
          />
        {:else if chores.stuck}
          <Stuck
            text={t('vegas-stuck')}
            spoken={t('vegas-stuck-spoken')}
            onend={endNow}
            onback={commands.u}
          />
        {/if}
      {/key}
      {#if dealer.showsResult}
        {#key session}{@render own.result()}{/key}
      {:else if !session}
        {@render own.emptyNotices?.()}
      {/if}
    </Notices>
  {/snippet}

  {#snippet actions()}
    <Action icon="plus" tone={playing ? undefined : 'yellow'} data-next onclick={newGame}>
      {t('vegas-new-game')}
    </Action>
    {#if staked}
      <Action icon="flag" enabled={canEnd} onclick={endGame}>{t('vegas-end-game')}</Action>
    {/if}
    {#if hasHints(game, practice)}<Action
        icon="hint"
        enabled={hints.available}
        title={practice ? undefined : t('vegas-hint-title')}
        onclick={hints.press}
      >
        {t('game-hint')}
      </Action>{/if}
    <Undo {session} />
  {/snippet}
</PilesFrame>

{#if dialog}
  <TableDialogs
    {game}
    {session}
    {dialog}
    keys={KEYS}
    onBar={roomy.current ? ['lobby', 'rules', 'settings'] : ['lobby']}
    onend={canShowResult && !staked ? endGame : undefined}
    onopen={(next) => (dialog = next)}
    onclose={() => (dialog = null)}
    rules={own.rules}
  />
{:else if asking && view}
  <EndGame
    {view}
    thenDeal={!!sequel}
    verb={sequel && !staked ? t('vegas-new-game') : t('vegas-end-game')}
    {winRate}
    chores={chores.current}
    checking={chores.checking}
    onend={(line) => end(line)}
    onfinish={finish}
    onclose={() => (asking = null)}
  >
    {@render own.terms()}
  </EndGame>
{/if}

<style>
  h1 {
    outline: none;
    margin-left: var(--space-1);
    font-size: var(--text-l);
    white-space: nowrap;
  }
</style>
