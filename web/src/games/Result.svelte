<!-- The end of a game: the celebration if it was won just now, and then the result. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { motion } from '../state/motion.svelte';
  import { api, type DealVerdict } from '../api';
  import ReceiptCheck from '../dialogs/fairness/ReceiptCheck.svelte';
  import { play } from '../sound';
  import { me } from '../state/me.svelte';
  import { paragraph, t } from '../text';
  import { voice } from '../ui/voice.svelte';
  import Button from '../ui/Button.svelte';
  import Celebration from '../ui/Celebration.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { dealAgain, type Dealing, type ResultProps } from './commands';
  import Notice from './Notice.svelte';
  import DailyResult from './result/DailyResult.svelte';
  import Sums, { type Line } from './result/Sums.svelte';
  import Verdict from './result/Verdict.svelte';

  interface Props extends ResultProps {
    title: string;
    /** The one or two figures that sum the game up, and the rest. */
    headlines: Line[];
    lines: Line[];
    /** The words on the button that deals again. */
    again: string;
    /** Shown in the dialog, unless it is a daily's; `notices` on the table, once it is closed. */
    children?: Snippet;
    notices?: Snippet;
  }

  let { session, title, headlines, lines, again, onagain, children, notices }: Props = $props();

  /** A quick player's next tap must not press the result's buttons. */
  const LEAST_WAIT_MS = 350;
  const LAST_CARD_MS = 450;
  const CELEBRATION_MS = 2_800;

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
        const figures = headlines.map(({ name, value }) =>
          t('game-figure-spoken', { name, value }),
        );
        voice.announce(paragraph(title, ...figures));
        celebrating = won;
        session.flourish = won && watched;
        if (!won && view.ending !== 'ended') play('lose');
      }),
      after(won ? CELEBRATION_MS : 2 * LAST_CARD_MS, () => (stage = 'shown')),
    ];
    return () => timers.forEach(clearTimeout);
  });

  let searched: DealVerdict['verdict'] | undefined = $state();
  const verdict = $derived(won ? 'won' : searched);
  onMount(() => {
    if (won) return;
    const leaving = new AbortController();
    api.verdict(view.id, leaving.signal).then(
      (answer) => (searched = answer.verdict),
      () => (searched = 'unknown'),
    );
    return () => leaving.abort();
  });

  // The table says why a deal was refused, so the dialog gets out of its way.
  async function leaveFor(dealing: Promise<Dealing>) {
    if ((await dealing) === 'refused') close();
  }

  function close() {
    stage = 'closed';
    session.flourish = false;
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
    <Button size="s" onclick={() => (stage = 'shown')}>{t('game-result')}</Button>
  </Notice>
  {@render notices?.()}
{:else if stage === 'shown'}
  <div class="result">
    {#if view.daily}
      <DailyResult
        {view}
        date={view.daily.date}
        {title}
        lines={[...headlines, ...lines]}
        ondeal={(request) => leaveFor(dealAgain(request))}
        onclose={close}
      >
        <Verdict {verdict} />
      </DailyResult>
    {:else}
      <Dialog {title} onclose={close} announced>
        <Sums {headlines} {lines} {won} />
        {@render children?.()}
        <Verdict {verdict} />
        {#if view.practice}
          <p class="aside">{t('game-result-practice')}</p>
        {:else}
          {#if view.assisted}
            <p class="aside">{t('game-result-assisted', { game: view.game })}</p>
          {/if}
          {#if view.interrupted}<p class="aside">{t('game-interrupted')}</p>{/if}
          <ReceiptCheck id={view.id} />
        {/if}
        {#snippet actions()}
          <Button kind="quiet" icon="home" label={t('game-lobby')} href="/" />
          <Button icon="review" href="/review/{view.id}">{t('game-review')}</Button>
          <Button kind="yellow" autofocus onclick={() => leaveFor(onagain())}>{again}</Button>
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
