<!-- The result of a daily deal: the streak and lines to share, with the calendar and board a level down. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { api, type DailyResult, type View } from '../../api';
  import { today } from '../../state/today';
  import { paragraph, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import type { GameRequest } from '../deal';
  import { shareText } from './daily-share';
  import DailyRecord from './DailyRecord.svelte';
  import ShareResult from './ShareResult.svelte';
  import Streak from './Streak.svelte';
  import Sums, { type Line } from './Sums.svelte';

  interface Props {
    view: View;
    date: string;
    /** How the game ended, in its own words. */
    title: string;
    /** The player made the last move, and not the solver. */
    byHand: boolean;
    lines: Line[];
    ondeal: (request: GameRequest) => void;
    onclose: () => void;
    children: Snippet;
  }

  let { view, date, title, byHand, lines, ondeal, onclose, children: versus }: Props = $props();

  const { id, game } = $derived(view);
  const won = $derived(view.status === 'won');
  const shown = $derived(view.daily?.attempt === 'shown');
  const seconds = $derived(('seconds' in view && view.seconds) || undefined);
  const kept = $derived(view.daily?.kept);
  const footnote = $derived(
    !shown &&
      paragraph(view.daily?.helped && t('daily-helped'), !!kept && t('daily-kept', { kept })),
  );
  const heading = $derived.by(() => {
    if (won && !shown) return t('daily-won');
    return won && !byHand ? t('daily-solved') : title;
  });

  let result: DailyResult | null = $state.raw(null);
  let open: 'share' | 'record' | undefined = $state();
  const close = () => (open = undefined);

  async function ask(signal: AbortSignal) {
    return (result = (await api.result(id, today(), signal)).daily);
  }

  const share = () => (open = 'share');
  // From the deal, since a retry may have begun after the win was lost.
  const tryAgain = () => ondeal({ game, seconds, practice: { daily: date } });
  const onpick = (daily: string) => ondeal({ game, practice: { daily } });
</script>

<Dialog announced title={heading} {onclose} sheet undimmed={won}>
  <Loaded {ask}>
    {#snippet children(daily)}
      {#if daily}
        <Streak result={daily}>
          <Button icon="calendar" label={t('daily-calendar')} onclick={() => (open = 'record')} />
        </Streak>
      {/if}
    {/snippet}
  </Loaded>
  <Sums {lines} {won} />
  {@render versus()}
  {#if footnote}<p class="aside">{footnote}</p>{/if}
  {#snippet actions()}
    <Button kind="quiet" size="s" icon="home" label={t('game-lobby')} href="/" />
    {#if won}
      <Button size="s" icon="restart" label={t('result-replay')} onclick={tryAgain} />
      <Button size="s" href="/review/{id}">{t('result-review')}</Button>
      <Button kind="yellow" autofocus onclick={share}>{t('game-share')}</Button>
    {:else}
      <Button size="s" onclick={share}>{t('game-share')}</Button>
      <Button size="s" href="/review/{id}">{t('result-review')}</Button>
      <Button kind="yellow" autofocus onclick={tryAgain}>{t('daily-try-again')}</Button>
    {/if}
  {/snippet}
</Dialog>

{#if open === 'share' && result}
  <ShareResult text={shareText(view, result)} onclose={close} />
{:else if open === 'record'}
  <DailyRecord {game} {date} {onpick} onclose={close} />
{/if}
