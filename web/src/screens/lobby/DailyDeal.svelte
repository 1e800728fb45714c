<script lang="ts">
  import { api, type Game } from '../../api';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import { playDaily, today } from '../practice/daily';
  import { Task } from '../../ui/task.svelte';
  import { GAMES } from '../../dialogs/choices';
  import { count } from '../../table/count';
  import { day } from '../../text';

  const task = new Task();
  const start = (game: Game) => task.run(() => playDaily(game, today()));
</script>

<Panel title="Daily deal, {day(Date.now())}" icon="calendar">
  {#each GAMES as [game, name] (game)}
    <div class="row">
      <span class="name">{name}</span>
      <!-- The deal can be played without its record, so a failure to load that is not shown. -->
      {#await api.daily(game, today()).catch(() => null) then calendar}
        {#if calendar?.days.some(({ date, won }) => won && date === today())}
          <span class="won"><Icon name="check" /><span class="sr-only">Won today.</span></span>
        {/if}
        {#if calendar?.streak}
          <span class="streak" title="Streak">
            <Icon name="streak" />
            {count(calendar.streak, 'day')}
          </span>
        {/if}
      {/await}
      <Button size="s" aria-label="Play today’s {name} deal" onclick={() => start(game)}>
        Play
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
