<script lang="ts">
  import { untrack } from 'svelte';
  import type { TriPeaksView } from '../../api';
  import { navigate } from '../../state/router.svelte';
  import { SUMMITS } from '../../table/layout-tripeaks';
  import type { Session } from '../../table/session.svelte';
  import Table from '../../table/Table.svelte';
  import { voice } from '../../ui/voice.svelte';
  import Button from '../../ui/Button.svelte';
  import Celebration from '../../ui/Celebration.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import PlayButton from '../../ui/PlayButton.svelte';
  import { Hints } from '../advice.svelte';
  import { commonCommands, dealAgain, nextPractice } from '../commands';
  import Notice from '../Notice.svelte';
  import Notices from '../Notices.svelte';
  import PracticeTools from '../PracticeTools.svelte';
  import TableDialogs, { type TableDialog } from '../TableDialogs.svelte';
  import Undo from '../Undo.svelte';
  import { Countdown } from './countdown.svelte';
  import TriPeaksFrame from './TriPeaksFrame.svelte';
  import Scoreboard from './Scoreboard.svelte';
  import TriPeaksResult from './TriPeaksResult.svelte';

  let { session }: { session: Session<TriPeaksView> } = $props();

  const QUESTIONS = {
    restart: { title: 'Restart?', verb: 'Restart', then: deal },
    exit: { title: 'Leave this game?', verb: 'Exit', then: () => navigate('/tripeaks') },
  };
  type Question = keyof typeof QUESTIONS;

  const hints = new Hints(() => session);
  const countdown = new Countdown(() => session);

  let cards: Table | undefined = $state();
  let dialog: TableDialog | Question | null = $state(null);
  let pausedForDialog = false;
  /** A game that was ended on the way to something else, and so shows no result. */
  let passedOver: Session | undefined = $state.raw();
  let flourish = $state(false);

  const { view } = $derived(session);
  const timed = $derived(view.seconds !== null);
  const outOfMoves = $derived(
    session.open && session.idle && view.legal.every((move) => move === 'undo'),
  );

  /** The summit that the last move took, unless that won the game. */
  const summit = $derived.by(() => {
    const { last } = session;
    const taken = last?.on.find(({ card }) => card === last.move);
    return taken?.pile === 'peaks' && taken.index < SUMMITS && !session.over ? taken : undefined;
  });
  let burst: { x: number; y: number } | undefined = $state.raw();
  $effect(() => {
    if (!summit) return;
    burst = untrack(() => cards?.locate(summit));
    voice.announce('A peak is cleared.');
  });

  /** True if it stopped a running clock. */
  function pause(game: Session<TriPeaksView>): boolean {
    const running = (game.open || game.resuming) && game.view.seconds !== null;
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

  function togglePause() {
    if (!pause(session) && session.paused) void session.resume().then(commands.r);
  }

  // What was said of the cards could be read back while the clock stands.
  const paused = $derived(session.paused);
  $effect(() => {
    if (!paused) return;
    voice.clear();
    voice.announce('Paused.');
  });

  function open(next: TableDialog | Question) {
    pausedForDialog ||= pause(session);
    dialog = next;
  }

  function close() {
    if (pausedForDialog) void session.resume();
    [dialog, pausedForDialog] = [null, false];
  }

  function ask(question: Question) {
    if (session.over) void QUESTIONS[question].then();
    else open(question);
  }

  async function confirm(question: Question) {
    [dialog, pausedForDialog, passedOver] = [null, false, session];
    await session.end();
    if (!session.over || (await QUESTIONS[question].then()) === false) passedOver = undefined;
  }

  function deal() {
    const practice = view.practice ? nextPractice(view.practice) : undefined;
    return dealAgain({ game: 'tripeaks', seconds: view.seconds ?? undefined, practice });
  }

  const figures = () => `Score ${view.score}.${timed ? ` ${countdown.seconds} seconds left.` : ''}`;
  const commands = $derived({
    ...commonCommands(session, figures),
    h: hints.ask,
    p: togglePause,
    n: () => ask('restart'),
    e: () => ask('exit'),
    '?': () => open('keys'),
  });
</script>

<svelte:head><title>TriPeaks · Jackpeak</title></svelte:head>
<svelte:window onpagehide={() => timed && !session.over && session.pauseOutOfTurn()} />
<svelte:document onvisibilitychange={() => document.hidden && pause(session)} />

<TriPeaksFrame>
  {#snippet aids()}
    <Button icon="menu" label="Menu" onclick={() => open('menu')} />
    {#if timed}
      <Button
        icon="pause"
        label="Pause"
        aria-disabled={session.over}
        aria-pressed={session.paused}
        onclick={togglePause}
      />
    {/if}
    <Button
      icon="hint"
      label={view.practice ? 'Hint' : 'Hint (marks the game as assisted)'}
      aria-disabled={!session.open}
      onclick={hints.ask}
    />
  {/snippet}

  {#snippet score()}<Scoreboard {view} seconds={countdown.seconds} />{/snippet}

  {#snippet exits()}
    <Button icon="rules" label="Rules" onclick={() => open('rules')} />
    <Button icon="restart" label="Restart" onclick={() => ask('restart')} />
    <Button icon="exit" label="Exit" onclick={() => ask('exit')} />
  {/snippet}

  {#snippet table()}
    <Table
      game="tripeaks"
      {session}
      highlight={hints.current?.move}
      {flourish}
      {commands}
      bind:this={cards}
    />
    {#if session.paused && !session.resuming && !dialog && session !== passedOver}
      <div class="paused">
        <h2>Paused</h2>
        <PlayButton label="Resume" onclick={togglePause} {@attach (button) => button.focus()} />
      </div>
    {/if}
    <Notices hint={hints.current}>
      {#if outOfMoves}
        <Notice icon="flag" text="No move is left." spoken="No move is left. U undoes.">
          <Button kind="yellow" size="s" onclick={commands.u}>Step back</Button>
          <Button size="s" onclick={session.end}>End</Button>
        </Notice>
      {/if}
      {#if session.over && session !== passedOver}
        {#key session}<TriPeaksResult {session} onagain={deal} bind:flourish />{/key}
      {/if}
    </Notices>
  {/snippet}

  {#snippet practice()}
    {#if view.practice}<Undo {session} /><PracticeTools
        {session}
        onshare={() => open('share')}
      />{/if}
  {/snippet}
</TriPeaksFrame>

{#key burst}
  {#if burst}<Celebration kind="peak" at={burst} ondone={() => (burst = undefined)} />{/if}
{/key}

{#if dialog === 'restart' || dialog === 'exit'}
  {const question = $derived(dialog)}
  <Dialog title={QUESTIONS[question].title} onclose={close}>
    <p>{view.practice ? 'This practice game will end.' : 'This game will count as lost.'}</p>
    {#snippet actions()}
      <Button autofocus onclick={close}>Keep playing</Button>
      <Button kind="danger" onclick={() => confirm(question)}>{QUESTIONS[question].verb}</Button>
    {/snippet}
  </Dialog>
{:else if dialog}
  <TableDialogs game="tripeaks" {view} {dialog} onopen={open} onclose={close} />
{/if}

<style>
  .paused {
    --size: 5rem;
    position: absolute;
    top: 45%;
    left: 50%;
    display: grid;
    gap: var(--space-4);
    justify-items: center;
    padding: var(--space-5) var(--space-7) var(--space-6);
    border: 1px solid var(--gold-soft);
    border-radius: var(--radius-l);
    background: var(--panel);
    box-shadow: var(--shadow-panel);
    translate: -50% -50%;
  }

  h2 {
    font-size: var(--text-xl);
  }
</style>
