<!-- A daily deal's calendar, and on a shared server the day's board. -->
<script lang="ts">
  import { api, type Game } from '../../api';
  import Calendar from '../../dialogs/boards/Calendar.svelte';
  import DailyBoard from '../../dialogs/boards/DailyBoard.svelte';
  import { me } from '../../state/me.svelte';
  import { noonOf, today } from '../../state/today';
  import { day, t } from '../../text';
  import Dialog from '../../ui/Dialog.svelte';
  import Loaded from '../../ui/Loaded.svelte';

  interface Props {
    game: Game;
    date: string;
    onpick: (date: string) => void;
    onclose: () => void;
  }

  let { game, date, onpick, onclose }: Props = $props();

  const BOARD_ROWS = 5;

  const shared = $derived(!!me.current?.shared);

  const ask = (signal: AbortSignal) =>
    Promise.all([
      api.daily(game, today()),
      shared ? api.dailyBoard(game, date, signal) : undefined,
    ]);
</script>

<Dialog title={t('name-daily', { day: day(noonOf(date)) })} {onclose}>
  <Loaded {ask}>
    {#snippet children([{ days, best_streak }, board])}
      {#if board?.players.length}<DailyBoard {game} {board} most={BOARD_ROWS} />{/if}
      {#if board && !board.mine}<p class="aside">{t('scores-daily-about')}</p>{/if}
      <Calendar {days} opensAt={date} onpick={(picked) => (onclose(), onpick(picked))} />
      <p class="aside">{t('practice-best-streak', { days: best_streak })}</p>
    {/snippet}
  </Loaded>
</Dialog>
