<!-- The end of a game: the celebration if it was won just now, and then the result. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { motion } from '../state/motion.svelte';
  import { api, type DealVerdict, type GameResult } from '../api';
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
  import Notice from './Notice.svelte';
  import DailyResult from './result/DailyResult.svelte';
  import FailedCheck from './result/FailedCheck.svelte';
  import Honours from './result/Honours.svelte';
  import Sums, { type Line } from './result/Sums.svelte';
  import Verdict from './result/Verdict.svelte';
  import { finishedByHand } from './show-win';

  interface Props extends ResultProps {
    title: string;
    /** The figure that sums the game up, and the rest. */
    headline: Line;
    lines: Line[];
    /** The words on the button that deals again. */
    again: string;
    /** Shown in the dialog, unless it is a daily's; `notices` on the table, once it is closed. */
    children?: Snippet;
    notices?: Snippet;
  }

  let { session, title, headline, lines, again, onagain, children, notices }: Props = $props();

  /** A quick player's next tap must not press the result's buttons. */
  const LEAST_WAIT_MS = 350;
  const LAST_CARD_MS = 450;
  const CELEBRATION_MS = 2_000;
  /** A daily's result needs room for the streak. */
  const DAILY_FIGURES = 4;

  const { view } = $derived(session);
  const won = $derived(view.status === 'won');
  let stage: 'waiting' | 'shown' | 'closed' = $state('waiting');
  let celebrating = $state(false);

  onMount(() => {
    me.check();
    const watched = !session.old && !motion.off && view.ending !== 'ended';
    const after = (ms: number, then: () => void) =>
      setTimeout(then, watched ? motion.paced(ms) : session.old ? 0 : LEAST_WAIT_MS);
    const timers = [
      after(LAST_CARD_MS, () => {
        if (session.old) return;
        voice.announce(paragraph(title, t('result-figure-spoken', { ...headline })));
        celebrating = won;
        session.flourish = won && watched;
        if (!won && view.ending !== 'ended') play('lose');
      }),
      after(won ? CELEBRATION_MS : 2 * LAST_CARD_MS, () => (stage = 'shown')),
    ];
    return () => timers.forEach(clearTimeout);
  });

  // The result stands without these, so a failure to load them is not shown.
  let verdict: DealVerdict['verdict'] | undefined = $state();
  let earned: GameResult | undefined = $state.raw();
  onMount(() => {
    const leaving = new AbortController();
    async function learn() {
      if (!won) ({ verdict } = await api.verdict(view.id, leaving.signal));
      // The streak and the bests are today's, so they are not an old game's.
      else if (!view.practice && !session.old)
        earned = await api.result(view.id, today(), leaving.signal);
    }
    learn().catch(() => undefined);
    return () => leaving.abort();
  });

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
        lines={[headline, ...lines].slice(0, DAILY_FIGURES)}
        ondeal={(request) => leaveFor(dealAgain(request))}
        onclose={close}
      >
        {#if !won}<Verdict {verdict} />{/if}
      </DailyResult>
    {:else}
      <Dialog {title} onclose={close} sheet undimmed={won} announced>
        <Sums {headline} {lines} {won} />
        {#if !won}
          <Verdict {verdict} />
        {:else if !view.practice}
          <Honours result={earned} helped={view.assisted} />
        {/if}
        {@render children?.()}
        {#if !view.practice}
          {#if view.interrupted}<p class="aside">{t('result-interrupted')}</p>{/if}
          <FailedCheck id={view.id} />
        {/if}
        {#snippet actions()}
          <!-- Practice keeps to three buttons, and its table has the way out. -->
          {#if !view.practice || !nextIsNew}
            <Button kind="quiet" size="s" icon="home" label={t('game-lobby')} href="/" />
          {/if}
          {#if nextIsNew}<Button size="s" onclick={replay}>{t('result-replay')}</Button>{/if}
          <Button size="s" href="/review/{view.id}">{t('result-review')}</Button>
          <Button kind="yellow" autofocus data-next onclick={() => leaveFor(onagain())}>
            {nextIsNew ? again : t('result-replay')}
          </Button>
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
</style>
