<!-- The end of a game: the celebration if it was won just now, and then the result. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { motion } from '../state/motion.svelte';
  import { api, type GameResult } from '../api';
  import { play } from '../sound';
  import { me } from '../state/me.svelte';
  import { today } from '../state/today';
  import { paragraph, t } from '../text';
  import { voice } from '../ui/voice.svelte';
  import Button from '../ui/Button.svelte';
  import Celebration from '../ui/Celebration.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { focusNext } from '../ui/focus';
  import { dealAgain, type Dealing, type ResultProps } from './commands';
  import DailyResult from './daily/DailyResult.svelte';
  import Notice from './Notice.svelte';
  import FailedCheck from './result/FailedCheck.svelte';
  import Honours from './result/Honours.svelte';
  import Sums, { type Line } from './result/Sums.svelte';
  import { measureOf, type Rivals } from './result/versus';
  import Versus from './result/Versus.svelte';
  import { finishedByHand } from './show-win';

  interface Props extends ResultProps {
    title: string;
    /** The figure that sums the game up, and the rest. */
    headline?: Line;
    lines: Line[];
    /** The words on the button that deals again. */
    again: string;
    /** Shown in the dialog, unless it is a daily's; `notices` on the table, once it is closed. */
    children?: Snippet;
    notices?: Snippet;
    /** Stands beside the button that deals again, and takes the place of the way to the lobby. */
    beside?: Snippet;
    /** The headline is in gold, though the game was not won. */
    proud?: boolean;
  }

  let {
    session,
    title,
    headline,
    lines,
    again,
    onagain,
    children,
    notices,
    beside,
    proud = false,
  }: Props = $props();

  /** A quick player's next tap must not press the result's buttons. */
  const LEAST_WAIT_MS = 350;
  const LAST_CARD_MS = 450;
  const CELEBRATION_MS = 2_000;

  const { view } = $derived(session);
  const won = $derived(view.status === 'won');
  /** A marathon has honours of its own. */
  const honoured = $derived(won && !view.practice && !view.marathon);
  let stage: 'waiting' | 'shown' | 'closed' = $state('waiting');
  let celebrating = $state(false);

  onMount(() => {
    if (session.old) me.check();
    else me.checkEverywhere();
    const watched = !session.old && !motion.off && view.ending !== 'ended';
    const after = (ms: number, then: () => void) =>
      setTimeout(then, watched ? motion.paced(ms) : session.old ? 0 : LEAST_WAIT_MS);
    const timers = [
      after(LAST_CARD_MS, () => {
        if (session.old) return;
        voice.announce(paragraph(title, headline && t('result-figure-spoken', { ...headline })));
        celebrating = won;
        session.flourish = won && watched;
        if (!won && view.ending !== 'ended') play('lose');
      }),
      after(won ? CELEBRATION_MS : 2 * LAST_CARD_MS, () => (stage = 'shown')),
    ];
    return () => timers.forEach(clearTimeout);
  });

  // The result stands without these, so a failure to load them is not shown.
  let coach: Rivals['coach'] = $state.raw();
  let par: Rivals['par'] = $state.raw();
  let earned: GameResult | undefined = $state.raw();
  onMount(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    // The streak and the bests are today's, so they are not an old game's.
    if (honoured && !session.old)
      api.result(view.id, today(), signal).then(
        (found) => (earned = found),
        () => undefined,
      );
    api.coachGame(view.id, false, signal).then(
      (found) => (coach = found),
      () => (coach = null),
    );
    api.par(view.id, false, signal).then(
      (found) => (par = found),
      () => (par = null),
    );
    return () => leaving.abort();
  });

  const measure = $derived(measureOf(view, coach));
  const notInRow = (line: Line) => !measure || line.measure !== measure;

  /** Other practice is followed by the same cards, so its one button is the replay. */
  const nextIsNew = $derived(!view.practice || view.practice.source === 'winnable');

  function replay() {
    const { id, game } = view;
    const seconds = ('seconds' in view && view.seconds) || undefined;
    return leaveFor(dealAgain({ game, seconds, practice: { retry: { id, after: 0 } } }));
  }

  // The table says why a deal was refused, so the dialog gets out of its way.
  async function leaveFor(dealing: Promise<Dealing>) {
    if ((await dealing) === 'refused') close();
  }

  function close() {
    stage = 'closed';
    session.flourish = false;
    void focusNext();
  }
</script>

{#snippet deal()}
  <Button kind="yellow" autofocus data-next onclick={() => leaveFor(onagain())}>
    {nextIsNew ? again : t('result-replay')}
  </Button>
{/snippet}

{#if celebrating}
  <Celebration
    kind={'jackpot_paid' in view && view.jackpot_paid ? 'jackpot' : 'win'}
    ondone={() => (celebrating = false)}
  />
{/if}

{#if stage === 'closed'}
  <Notice icon={won ? 'trophy' : 'flag'} text={title}>
    <Button size="s" onclick={() => (stage = 'shown')}>{t('result-show')}</Button>
  </Notice>
  {@render notices?.()}
{:else if stage === 'shown'}
  <div class="result">
    {#if view.daily}
      <DailyResult
        {view}
        date={view.daily.date}
        {title}
        byHand={finishedByHand(session)}
        ondeal={(request) => leaveFor(dealAgain(request))}
        onclose={close}
      >
        <Versus {view} {coach} {par} />
      </DailyResult>
    {:else}
      <Dialog {title} onclose={close} sheet undimmed={won} announced>
        <Sums
          headline={headline && notInRow(headline) ? headline : undefined}
          lines={lines.filter(notInRow)}
          won={won || proud}
        />
        <Versus {view} {coach} {par} />
        {#if honoured}
          <Honours result={earned} helped={view.assisted} />
        {/if}
        {@render children?.()}
        {#if !view.practice}
          {#if view.interrupted}<p class="aside">
              {t('result-interrupted')}
            </p>{/if}
          <FailedCheck id={view.id} />
        {/if}
        {#snippet actions()}
          <!-- Practice keeps to three buttons, and its table has the way out. -->
          {#if !beside && (!view.practice || !nextIsNew)}
            <Button kind="quiet" size="s" icon="home" label={t('game-lobby')} href="/" />
          {/if}
          {#if nextIsNew && !view.marathon}<Button
              size="s"
              icon="restart"
              label={t('result-replay')}
              onclick={replay}
            />{/if}
          <Button size="s" href="/review/{view.id}">{t('result-review')}</Button>
          {#if beside}<div class="pair">
              {@render beside()}{@render deal()}
            </div>{:else}{@render deal()}{/if}
        {/snippet}
      </Dialog>
    {/if}
  </div>
{/if}

<style>
  .result {
    display: contents;
    pointer-events: auto;
  }

  .pair {
    display: flex;
    flex: 1 0 100%;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .pair > :global(button) {
    flex-grow: 1;
  }
</style>
