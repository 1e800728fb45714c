<!-- The result of a daily deal: the streak, the calendar, the day's board, and lines to share. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { api, type DailyResult, type View } from '../../api';
  import Calendar from '../../dialogs/boards/Calendar.svelte';
  import DailyBoard from '../../dialogs/boards/DailyBoard.svelte';
  import { me } from '../../state/me.svelte';
  import { noonOf, today } from '../../state/today';
  import { day, paragraph, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import type { GameRequest } from '../deal';
  import { shareText } from './daily-share';
  import ShareResult from './ShareResult.svelte';
  import Streak from './Streak.svelte';
  import type { Line } from './Sums.svelte';

  interface Props {
    view: View;
    date: string;
    /** How the game ended, in its own words. */
    title: string;
    lines: Line[];
    ondeal: (request: GameRequest) => void;
    onclose: () => void;
    children: Snippet;
  }

  let { view, date, title, lines, ondeal, onclose, children: verdict }: Props = $props();

  const BOARD_ROWS = 5;

  const { id, game } = $derived(view);
  const won = $derived(view.status === 'won');
  const shown = $derived(view.daily?.attempt === 'shown');
  const seconds = $derived(('seconds' in view && view.seconds) || undefined);
  const kept = $derived(view.daily?.kept);
  const footnote = $derived(
    !shown &&
      paragraph(view.daily?.helped && t('daily-helped'), !!kept && t('daily-kept', { kept })),
  );
  const shared = $derived(!!me.current?.shared);
  let result: DailyResult | null = $state.raw(null);
  let sharing = $state(false);

  async function ask(signal: AbortSignal) {
    const [{ daily }, { days }, board] = await Promise.all([
      api.result(id, today(), signal),
      api.daily(game, today()),
      shared ? api.dailyBoard(game, date, signal) : undefined,
    ]);
    result = daily;
    return { days, board };
  }

  const share = () => (sharing = true);
  // From the deal, since a retry may have begun after the win was lost.
  const tryAgain = () => ondeal({ game, seconds, practice: { daily: date } });
  const onpick = (daily: string) => ondeal({ game, practice: { daily } });
</script>

<Dialog announced title={won ? t('daily-won', { shown }) : title} {onclose} wide>
  <Loaded {ask}>
    {#snippet children({ days, board })}
      <div class="columns">
        <div class="stack">
          <p class="eyebrow">{t('daily-heading', { game, day: day(noonOf(date)) })}</p>
          {#if result}<Streak {result} />{/if}
          <dl>
            {#each lines as { name, value } (name)}
              <div>
                <dt class="aside">{name}</dt>
                <dd>{value}</dd>
              </div>
            {/each}
          </dl>
          {#if footnote}<p class="aside">{footnote}</p>{/if}
          {@render verdict()}
        </div>
        {#if board}
          <div class="stack board">
            <h3>{t('daily-board')}</h3>
            {#if board.players.length}<DailyBoard {game} {board} most={BOARD_ROWS} />{/if}
            {#if !board.mine}
              <p class="aside">
                {paragraph(t('daily-off-board'), !!seconds && t('daily-off-board-timed'))}
              </p>
            {/if}
          </div>
        {/if}
        <div class="stack"><Calendar {days} opensAt={date} {onpick} /></div>
      </div>
    {/snippet}
  </Loaded>
  {#snippet actions()}
    <Button kind="quiet" icon="home" label={t('game-lobby')} href="/" />
    {#if won}
      <Button icon="review" href="/review/{id}">{t('game-review')}</Button>
      <Button kind="yellow" icon="share" autofocus onclick={share}>{t('game-share')}</Button>
    {:else}
      <Button kind="quiet" icon="share" label={t('game-share')} onclick={share} />
      <Button href="/review/{id}">{t('game-review')}</Button>
      <Button kind="yellow" autofocus onclick={tryAgain}>{t('daily-try-again')}</Button>
    {/if}
  {/snippet}
</Dialog>

{#if sharing && result}
  <ShareResult text={shareText(view, result)} onclose={() => (sharing = false)} />
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4) var(--space-6);
  }

  @media (min-width: 39rem) {
    .columns {
      grid-auto-flow: dense;
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .board {
      grid-column: 1 / -1;
    }
  }

  .board {
    gap: var(--space-1);
  }

  h3 {
    font-size: var(--text-m);
  }

  dl {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-2);
    padding-block: var(--space-2);
    border-block: 1px solid var(--line);
    line-height: 1.25;
  }

  dd {
    font-size: var(--text-l);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }
</style>
