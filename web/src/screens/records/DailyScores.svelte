<!-- How the house has done on a day's deals. -->
<script lang="ts">
  import { api, type Game } from '../../api';
  import DailyBoard from '../../dialogs/boards/DailyBoard.svelte';
  import { startPractice } from '../../games/start';
  import { noonOf, today } from '../../state/today';
  import { day, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { Task } from '../../ui/task.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import GameChoice from '../GameChoice.svelte';

  let { date }: { date: string } = $props();

  let chosen: Game = $state('tripeaks');
  const start = new Task();

  const ask = async (game: Game, signal: AbortSignal) => ({
    game,
    board: await api.dailyBoard(game, date, signal),
  });
</script>

<Panel title={t('name-daily', { day: day(noonOf(date)) })} icon="calendar">
  <GameChoice
    label={t('scores-daily-game')}
    game={chosen}
    onchoose={(to) => (chosen = to ?? chosen)}
  />
  <Loaded ask={(signal) => ask(chosen, signal)}>
    {#snippet children({ game, board })}
      {#if board.entrants}
        <DailyBoard {game} {board} />
      {:else}
        <p>{t('scores-daily-none')}</p>
      {/if}
      <p class="aside">{t('scores-daily-about')}</p>
      {#if !board.mine && date === today()}
        <Button
          icon="play"
          onclick={() => start.run(() => startPractice({ game, practice: { daily: board.date } }))}
        >
          {t('scores-daily-play')}
        </Button>
      {/if}
    {/snippet}
  </Loaded>
  <Trouble text={start.trouble} />
</Panel>
