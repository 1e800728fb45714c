<script lang="ts">
  import { untrack } from 'svelte';
  import type { TriPeaksView } from '../../api';
  import TriPeaksRules from './TriPeaksRules.svelte';
  import { navigate } from '../../state/router.svelte';
  import { settings } from '../../state/settings.svelte';
  import At from '../../table/At.svelte';
  import { UNCOVERED, type Point } from '../../table/geometry';
  import type { Piece } from '../../table/pieces';
  import type { Session } from '../../table/session.svelte';
  import Shuffle from '../../table/Shuffle.svelte';
  import Table from '../../table/Table.svelte';
  import { gameName, paragraph, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Celebration from '../../ui/Celebration.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { Hints } from '../advice.svelte';
  import { commonCommands, nextPractice, stepBack } from '../commands';
  import { sameKind } from '../deal';
  import { Dealer, isUntouched } from '../dealer.svelte';
  import DailyTools from '../daily/DailyTools.svelte';
  import FirstAttempt from '../FirstAttempt.svelte';
  import Notices from '../Notices.svelte';
  import Paused from '../Paused.svelte';
  import PracticeTools from '../PracticeTools.svelte';
  import Stuck from '../Stuck.svelte';
  import TableDialogs, { type TableDialog } from '../TableDialogs.svelte';
  import Tags from '../Tags.svelte';
  import Undo from '../Undo.svelte';
  import { Countdown } from './countdown.svelte';
  import { KEYS } from './keys';
  import MarathonResult from './MarathonResult.svelte';
  import PeakBanner from './PeakBanner.svelte';
  import RunCounter from './RunCounter.svelte';
  import Scoreboard from './Scoreboard.svelte';
  import { Tally } from './tally.svelte';
  import TriPeaksFrame from './TriPeaksFrame.svelte';
  import TriPeaksResult from './TriPeaksResult.svelte';

  let { session }: { session: Session<TriPeaksView> } = $props();

  /** The ways to give a game up, and what follows each. */
  const EXITS = {
    restart: { title: t('peaks-restart-title'), verb: t('peaks-restart'), next: deal },
    exit: {
      title: t('peaks-exit-title'),
      verb: t('peaks-exit'),
      next: () => navigate('/tripeaks'),
    },
  };
  type Exit = keyof typeof EXITS;
  type Asked = TableDialog | Exit | 'hint';

  const noMove = {
    get said() {
      return session.view.out_of_moves && session.open && session.idle;
    },
  };
  const hints = new Hints(() => session, noMove);
  const dealer = new Dealer(() => session);
  const countdown = new Countdown(() => session);

  let cards: Table | undefined = $state();
  let dialog: Asked | null = $state(null);
  let pausedForDialog = false;
  let covered = $state.raw(UNCOVERED);

  const { view, over } = $derived(session);
  const { marathon } = $derived(view);
  const tally = $derived(new Tally(session));
  const timed = $derived(view.seconds !== null);
  const relaxed = $derived(!timed && !view.practice);

  /** What this tab's last move earned. A pause or a fresh view does not earn it again. */
  const gain = $derived(session.last && untrack(() => view.gain));

  /** The peak that fell last, and where its sparks fly from. */
  let fallen: { summit: Piece; nth: number; bonus: number; at?: Point } | undefined = $state.raw();
  let bursting = $state(false);
  $effect(() => {
    if (typeof gain?.peak !== 'number') return;
    const summit: Piece = { pile: 'peaks', index: gain.peak, card: null, side: 'down' };
    const { bonus } = gain;
    untrack(() => {
      fallen = { summit, nth: view.peaks_cleared, bonus, at: cards?.locate(summit) };
      // The last peak has the win's own celebration.
      bursting = !over;
    });
  });

  /** True if it stopped a running clock. */
  function pause(game: Session): boolean {
    const running = (game.open || game.resuming) && game.limitMs !== null;
    if (running) void game.pause();
    return running;
  }

  // Going to another screen stops the clock, as going to another tab does.
  $effect(() => {
    const game = session;
    // The player may have looked away while the deal was on its way.
    untrack(() => (dialog ? open(dialog) : game.fresh && document.hidden && pause(game)));
    return () => void pause(game);
  });

  // A question about a game that has ended elsewhere has no answer.
  $effect(() => {
    if (over && (dialog === 'hint' || dialog === 'restart' || dialog === 'exit')) void close();
  });

  function togglePause() {
    if (pause(session) || !session.paused) return;
    void session.resume().then(() => session.open && commands.r());
  }

  function open(next: Asked) {
    pausedForDialog ||= pause(session);
    dialog = next;
  }

  async function close() {
    const resume = pausedForDialog;
    [dialog, pausedForDialog] = [null, false];
    if (resume) await session.resume();
  }

  function ask(exit: Exit) {
    if (over) void EXITS[exit].next();
    else if (session.ending) return;
    else if (isUntouched(session)) void giveUp(exit);
    else open(exit);
  }

  async function giveUp(exit: Exit) {
    const game = session;
    [dialog, pausedForDialog, dealer.passedOver] = [null, false, game];
    // The ending is seen through wherever the player goes, but what follows it is not.
    const next = (await game.end()) && game.seated ? await EXITS[exit].next() : 'refused';
    if (next === 'refused') dealer.passedOver = undefined;
  }

  function hint() {
    // A marathon has more to lose than one game, so each one asks.
    const known = marathon ? marathon.helped : settings.hintCostKnown;
    const free = view.practice || view.assisted || known;
    if (free) void hints.press();
    else if (hints.available) open('hint');
  }

  async function takeHint() {
    if (!marathon) settings.hintCostKnown = true;
    await close();
    await hints.ask();
  }

  function deal() {
    if (marathon) return dealer.deal(sameKind(view));
    const clock = relaxed ? { relaxed } : { seconds: view.seconds ?? undefined };
    return dealer.deal({ ...sameKind(view), ...clock, practice: nextPractice(view) });
  }

  const figures = () =>
    paragraph(
      marathon
        ? t('marathon-spoken', { board: marathon.board, points: tally.total })
        : t('peaks-score-spoken', { score: String(view.score), points: view.points }),
      timed && t('peaks-seconds-left', { seconds: countdown.seconds }),
    );
  const commands = $derived({
    ...commonCommands(session, figures),
    h: hint,
    p: togglePause,
    n: () => ask('restart'),
    e: () => ask('exit'),
    '?': () => open('keys'),
  });
</script>

<svelte:head><title>{t('ui-page-title', { title: gameName('tripeaks') })}</title></svelte:head>
<svelte:window onpagehide={() => timed && !over && session.pauseOutOfTurn()} />
<svelte:document onvisibilitychange={() => document.hidden && pause(session)} />

<TriPeaksFrame practising={!!view.practice}>
  {#snippet aids()}
    <Button icon="menu" label={t('game-menu')} onclick={() => open('menu')} />
    {#if timed}
      <Button
        icon="pause"
        label={t('peaks-pause')}
        aria-disabled={over}
        aria-pressed={session.paused}
        onclick={togglePause}
      />
    {/if}
    <Button
      icon="hint"
      label={view.practice ? t('game-hint') : t('peaks-hint-marks')}
      aria-disabled={!hints.available}
      onclick={hint}
    />
  {/snippet}

  {#snippet score()}
    <Scoreboard {view} seconds={countdown.seconds} total={tally.onTable} />
    <Tags {session} />
  {/snippet}

  {#snippet exits()}
    <Button icon="rules" label={t('game-rules')} onclick={() => open('rules')} />
    <Button icon="restart" label={t('peaks-restart')} data-next onclick={() => ask('restart')} />
    <Button icon="exit" label={t('peaks-exit')} onclick={() => ask('exit')} />
  {/snippet}

  {#snippet table()}
    <Table
      kind={session.kind}
      label={gameName('tripeaks')}
      session={dealer.shuffling ? undefined : session}
      highlight={hints.current?.move}
      {covered}
      {commands}
      bind:this={cards}
    >
      {#snippet overlay(layout)}
        {#if dealer.shuffling}<Shuffle {layout} />{/if}
        {const waste = $derived(layout.slots.get('waste'))}
        {#if waste && !over}
          <At box={waste}><RunCounter run={view.run} earned={gain?.points} /></At>
        {/if}
        {#key fallen}
          {#if fallen}
            <At box={layout.place(fallen.summit, [fallen.summit], covered)}>
              <PeakBanner peak={fallen.nth} bonus={fallen.bonus} />
            </At>
          {/if}
        {/key}
      {/snippet}
    </Table>
    <Paused {session} shown={!dialog} onresume={togglePause} />
    <Notices {hints} oncover={(now) => (covered = now)}>
      {#if noMove.said}
        {#key hints.reminders}
          <Stuck
            text={t('peaks-no-move')}
            spoken={t('peaks-no-move-spoken')}
            onend={() => session.end()}
            onback={() => stepBack(session)}
          />
        {/key}
      {/if}
      {#if dealer.showsResult}
        {#key session}
          {#if marathon}<MarathonResult
              {session}
              {marathon}
              {tally}
              onagain={deal}
            />{:else}<TriPeaksResult {session} onagain={deal} />{/if}
        {/key}
      {/if}
    </Notices>
  {/snippet}

  {#snippet practice()}
    <Undo {session} />
    {#if view.daily}
      <DailyTools {session} onopen={() => open('stars')} />
    {:else}
      <PracticeTools {session} />
    {/if}
  {/snippet}
</TriPeaksFrame>

{#key fallen}
  {#if fallen && bursting}
    <Celebration kind="peak" at={fallen.at} step={fallen.nth} ondone={() => (bursting = false)} />
  {/if}
{/key}

{#if dialog === 'restart' || dialog === 'exit'}
  {const exit = $derived(dialog)}
  <Dialog title={EXITS[exit].title} onclose={close}>
    {#if marathon}<p>{t('marathon-ends', { points: tally.total })}</p>{:else}<p>
        {view.practice ? t('peaks-practice-ends') : t('peaks-counts-as-lost')}
      </p>{/if}
    <FirstAttempt {view} />
    {#snippet actions()}
      <Button autofocus onclick={close}>{t('game-keep-playing')}</Button>
      <Button kind="danger" onclick={() => giveUp(exit)}>{EXITS[exit].verb}</Button>
    {/snippet}
  </Dialog>
{:else if dialog === 'hint'}
  <Dialog title={t('peaks-hint-title')} onclose={close}>
    <p>{marathon ? t('marathon-hint-cost') : t('peaks-hint-cost')}</p>
    {#snippet actions()}
      <Button autofocus onclick={close}>{t('game-keep-playing')}</Button>
      <Button kind="yellow" icon="hint" onclick={takeHint}>{t('peaks-hint-take')}</Button>
    {/snippet}
  </Dialog>
{:else if dialog}
  <TableDialogs
    game="tripeaks"
    {session}
    {dialog}
    keys={KEYS}
    onBar={['rules']}
    onopen={open}
    onclose={close}
  >
    {#snippet rules()}<TriPeaksRules
        marathon={!!marathon}
        onclose={close}
        onplay={close}
      />{/snippet}
  </TableDialogs>
{/if}
