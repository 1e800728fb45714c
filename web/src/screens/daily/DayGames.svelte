<!-- One day's four dailies, each with its goals. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { api, type Dailies, type DailyGoals, type Game } from '../../api';
  import GoalList from '../../games/daily/GoalList.svelte';
  import { starsOf } from '../../games/daily/stars';
  import { GAMES, KINDS } from '../../games/kinds';
  import { startPractice } from '../../games/start';
  import { me } from '../../state/me.svelte';
  import { noonOf } from '../../state/today';
  import { date as dateText, gameName, gradeName, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Stars from '../../ui/Stars.svelte';
  import { Task } from '../../ui/task.svelte';
  import Trouble from '../../ui/Trouble.svelte';

  let { dailies, date }: { dailies: Dailies; date: string } = $props();

  const goals: Partial<Record<Game, DailyGoals>> = $state({});

  // One after another, since a day outside the table takes a search for each. A daily can be played
  // without them, and dealing it gives the reason for any failure.
  async function fetchGoals(of: string, signal: AbortSignal) {
    for (const game of GAMES) goals[game] = await api.dailyGoals(game, of, signal);
  }
  $effect(() => void fetchGoals(date, getAbortSignal()).catch(() => undefined));

  const task = new Task();
  const play = (game: Game) => task.run(() => startPractice({ game, practice: { daily: date } }));
  const next = $derived(GAMES.find((game) => !starsOf(dailies, game, date)[0]));
</script>

<Panel title={dateText(noonOf(date), { weekday: 'long', day: 'numeric', month: 'long' })}>
  <ul>
    {#each GAMES as game (game)}
      {const found = $derived(goals[game])}
      {const waits = $derived(!!me.daily(game, date))}
      <li>
        <div class="apart">
          <h3>
            <span class="icon"><Icon name={KINDS[game].icon} /></span>
            {gameName(game)}
            {#if found}<span class="aside">{gradeName(found.grade)}</span>{/if}
          </h3>
          <Button
            size="s"
            kind={game === next ? 'yellow' : undefined}
            aria-label={waits ? t('lobby-resume-game', { game }) : t('lobby-play-game', { game })}
            onclick={() => play(game)}
          >
            {waits ? t('welcome-resume') : t('welcome-play')}
          </Button>
        </div>
        <div class="goals">
          {#if found}<GoalList stars={found.stars} />{:else}<Stars
              stars={starsOf(dailies, game, date)}
            />{/if}
        </div>
      </li>
    {/each}
  </ul>
  <Trouble text={task.trouble} />
  <p class="aside">{t('daily-stars-about')}</p>
</Panel>

<style>
  li + li {
    padding-top: var(--space-2);
    margin-top: var(--space-2);
    border-top: 1px solid var(--line);
  }

  h3 {
    font-size: var(--text-m);
  }

  h3 .aside {
    font-weight: 400;
    white-space: nowrap;
  }

  .icon {
    color: var(--gold);
  }

  .goals {
    --goal-gap: 0.15em;
    min-height: 4.05em;
    font-size: var(--text-s);
  }
</style>
