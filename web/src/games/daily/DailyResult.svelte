<!-- The result of a daily: its stars and the streak, and the way to the next one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { api, type DailyResult, type View } from '../../api';
  import { today } from '../../state/today';
  import { paragraph, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Streak from '../../ui/Streak.svelte';
  import Trophy from '../../ui/Trophy.svelte';
  import type { GameRequest } from '../deal';
  import { shareText } from './daily-share';
  import DailyDialog from './DailyDialog.svelte';
  import GoalChips from './GoalChips.svelte';
  import ShareResult from './ShareResult.svelte';

  interface Props {
    view: View;
    date: string;
    /** How the game ended, in its own words. */
    title: string;
    /** The player made the last move, and not the solver. */
    byHand: boolean;
    ondeal: (request: GameRequest) => Promise<unknown>;
    onclose: () => void;
    children: Snippet;
  }

  let { view, date, title, byHand, ondeal, onclose, children: versus }: Props = $props();

  const { id, game } = $derived(view);
  const won = $derived(view.status === 'won');
  const shown = $derived(view.daily?.attempt === 'shown');
  const seconds = $derived(('seconds' in view && view.seconds) || undefined);
  const kept = $derived(view.daily?.kept);
  const footnote = $derived(
    shown
      ? t('daily-saw-solution')
      : paragraph(view.daily?.hinted && t('daily-hinted'), !!kept && t('daily-kept', { kept })),
  );
  const heading = $derived.by(() => {
    if (won && !shown) return t('daily-won');
    return won && !byHand ? t('daily-solved') : title;
  });

  let result: DailyResult | null = $state.raw(null);
  /** Once the day is won, or can no longer be, there is another to go on to. */
  const goesOn = $derived(won || shown);
  let open: 'share' | 'next' | undefined = $state();
  const close = () => (open = undefined);

  async function ask(signal: AbortSignal) {
    return (result = (await api.result(id, today(), signal)).daily);
  }

  // From the deal, since a retry may have begun after the win was lost.
  const tryAgain = () => ondeal({ game, seconds, practice: { daily: date } });
  const calendar = $derived(`/daily?date=${date}`);
</script>

<Dialog announced title={heading} {onclose} sheet undimmed={won}>
  <p class="stars"><GoalChips {view} fresh={result?.new_stars} roomy /></p>
  <Loaded {ask}>
    {#snippet children(daily)}
      <p class="cluster honours" role="status">
        {#if daily?.any_streak}
          {const days = $derived(daily.any_streak)}
          <Streak length={days} words={t('practice-streak', { days })} />
        {/if}
        {#if daily?.new_trophy}
          <span class="row">
            <Trophy trophy={daily.new_trophy} />
            {t('daily-trophy', { trophy: daily.new_trophy })}
          </span>
        {/if}
      </p>
    {/snippet}
  </Loaded>
  {@render versus()}
  {#if footnote}<p class="aside">{footnote}</p>{/if}
  {#snippet actions()}
    <Button kind="quiet" size="s" icon="calendar" label={t('daily-calendar')} href={calendar} />
    <Button size="s" icon="share" label={t('game-share')} onclick={() => (open = 'share')} />
    {#if goesOn}
      <Button size="s" icon="restart" label={t('daily-try-again')} onclick={tryAgain} />
    {/if}
    <Button size="s" href="/review/{id}">{t('result-review')}</Button>
    {#if !goesOn}
      <Button kind="yellow" autofocus onclick={tryAgain}>{t('daily-try-again')}</Button>
    {:else if result && !result.next}
      <Button kind="yellow" autofocus href="/">{t('game-lobby')}</Button>
    {:else}
      <Button kind="yellow" autofocus onclick={() => (open = 'next')}>{t('daily-next')}</Button>
    {/if}
  {/snippet}
</Dialog>

{#if open === 'share' && result}
  <ShareResult text={shareText(view, result)} onclose={close} />
{:else if open === 'next' && result?.next}
  <DailyDialog {...result.next} onplay={ondeal} onclose={close} />
{/if}

<style>
  .stars {
    --chip-direction: column;
    --chip-align: center;
    --chip-text: var(--text-s);
    --star-size: clamp(1.6rem, 5.5vh, 2.4rem);
    display: grid;
    grid-template-columns: repeat(3, minmax(4.5em, 6em));
    align-items: start;
    justify-content: center;
  }

  .honours {
    --medal: 2rem;
    gap: var(--space-1) var(--space-4);
    justify-content: center;
    color: var(--gold);
    font-weight: 600;
  }

  .honours:empty {
    display: none;
  }

  .row {
    align-items: center;
  }
</style>
