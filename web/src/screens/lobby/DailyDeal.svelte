<!-- Today's deals: which are won, the streaks, and in a shared house where the player stands. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { api, type Game } from '../../api';
  import { KINDS } from '../../games/kinds';
  import { klondike, offeredGames } from '../../games/klondike/chosen';
  import { startPractice } from '../../games/start';
  import { me } from '../../state/me.svelte';
  import { noonOf, today } from '../../state/today';
  import { day, gameName, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { Task } from '../../ui/task.svelte';
  import Trouble from '../../ui/Trouble.svelte';

  interface News {
    state: 'new' | 'tried' | 'won';
    streak: number;
    line: string;
  }

  const games = $derived(offeredGames(klondike.game));
  const shared = $derived(!!me.current?.shared);
  let news: Partial<Record<Game, News>> = $state({});

  async function newsOf(game: Game, date: string, withBoard: boolean): Promise<News> {
    const [{ days, streak }, board] = await Promise.all([
      api.daily(game, date),
      withBoard ? api.dailyBoard(game, date) : undefined,
    ]);
    const played = days.find((it) => it.date === date);
    const state = played ? (played.won ? 'won' : 'tried') : 'new';
    const players = board?.entrants;
    const line = board?.mine
      ? t('lobby-daily-place', { place: board.mine.place, players })
      : players && !played
        ? t('lobby-daily-players', { players })
        : t('lobby-daily-state', { state });
    return { state, streak, line };
  }

  // The deal can be played without its record, so a failure to load that is not shown.
  $effect(() => {
    const signal = getAbortSignal();
    for (const game of games)
      void newsOf(game, today(), shared)
        .catch(() => undefined)
        .then((found) => signal.aborted || (news[game] = found));
  });

  const task = new Task();
  const start = (game: Game) =>
    task.run(() => startPractice({ game, practice: { daily: today() } }));
</script>

<div class="daily">
  <Panel title={t('name-daily', { day: day(noonOf(today())) })} icon="calendar">
    <p class="aside about">{t('lobby-daily-about')}</p>
    <ul class="column">
      {#each games as game (game)}
        {const { state, streak, line } = $derived<Partial<News>>(news[game] ?? {})}
        <li class="row">
          <span class={['medal', state]}>
            <Icon name={state === 'won' ? 'check' : KINDS[game].icon} />
            {#if state === 'won'}<span class="sr-only">{t('lobby-won-today')}</span>{/if}
          </span>
          <span class="name">
            <b>{gameName(game)}</b>
            <span class="aside">
              {line}
              {#if streak}
                <span class="streak" title={t('lobby-streak')}>
                  <Icon name="streak" />
                  {t('lobby-streak-days', { days: streak })}
                </span>
              {/if}
            </span>
          </span>
          <Button
            size="s"
            kind={state === 'won' ? 'quiet' : 'plain'}
            aria-label={t('lobby-play-daily', { game })}
            onclick={() => start(game)}
          >
            {t('lobby-play')}
          </Button>
        </li>
      {/each}
    </ul>
    <Trouble text={task.trouble} />
  </Panel>
</div>

<style>
  .daily {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .daily > :global(section) {
    border-color: var(--gold-soft);
    background-image: radial-gradient(90% 9rem at 50% 0, rgb(255 226 160 / 0.14), transparent);
  }

  .about {
    margin-top: calc(var(--space-2) * -1);
  }

  li {
    align-items: center;
  }

  /* The calendar's marks. */
  .medal {
    border: 2px solid transparent;
    color: var(--gold);
  }

  .tried {
    border: 2px dashed var(--gold);
  }

  .won {
    background: radial-gradient(circle at 50% 20%, #fff0b8, #eeb233) #eeb233;
    color: var(--on-yellow);
  }

  .name {
    display: grid;
    flex: 1;
    line-height: 1.15;
  }

  b {
    font-weight: 550;
  }

  /* Its room is kept, so that nothing moves when the news comes. */
  .aside {
    min-height: 1.15em;
  }

  .streak {
    margin-left: var(--space-1);
    color: var(--gold);
    white-space: nowrap;
  }
</style>
