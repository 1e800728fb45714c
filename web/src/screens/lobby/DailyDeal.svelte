<script lang="ts">
  import { api, type Game } from '../../api';
  import { startPractice } from '../../games/practice.svelte';
  import { klondike } from '../../state/klondike';
  import { noonOf, today } from '../../state/today';
  import { day, gameName, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Trouble from '../../ui/Trouble.svelte';

  import { Task } from '../../ui/task.svelte';
  import { offeredGames } from '../../dialogs/choices';

  const task = new Task();
  const start = (game: Game) =>
    task.run(() => startPractice({ game, practice: { daily: today() } }));
</script>

<Panel title={t('name-daily', { day: day(noonOf(today())) })} icon="calendar">
  {#each offeredGames(klondike.game) as game (game)}
    <div class="row">
      <span class="name">{gameName(game)}</span>
      <!-- The deal can be played without its record, so a failure to load that is not shown. -->
      {#await api.daily(game, today()).catch(() => null) then calendar}
        {#if calendar?.days.some(({ date, won }) => won && date === today())}
          <span class="won">
            <Icon name="check" /><span class="sr-only">{t('lobby-won-today')}</span>
          </span>
        {/if}
        {#if calendar?.streak}
          <span class="streak" title={t('lobby-streak')}>
            <Icon name="streak" />
            {t('lobby-streak-days', { days: calendar.streak })}
          </span>
        {/if}
      {/await}
      <Button size="s" aria-label={t('lobby-play-daily', { game })} onclick={() => start(game)}>
        {t('lobby-play')}
      </Button>
    </div>
  {/each}
  <Trouble text={task.trouble} />
</Panel>

<style>
  .row {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  .name {
    flex: 1;
    line-height: 1.1;
  }

  .won {
    color: var(--good);
  }

  .streak {
    color: var(--gold);
    font-size: var(--text-s);
    white-space: nowrap;
  }
</style>
