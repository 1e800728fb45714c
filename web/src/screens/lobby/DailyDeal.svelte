<!-- Today's deals: which are won, the streaks, and on a shared server where the player stands. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { api, type Game } from '../../api';
  import { KINDS } from '../../games/kinds';
  import { isKlondike, klondike, offeredGames } from '../../games/klondike/chosen';
  import { startPractice } from '../../games/start';
  import { me } from '../../state/me.svelte';
  import { noonOf, today } from '../../state/today';
  import { day, gameName, t } from '../../text';
  import Icon from '../../ui/Icon.svelte';
  import { Task } from '../../ui/task.svelte';
  import Trouble from '../../ui/Trouble.svelte';

  interface News {
    state: 'new' | 'tried' | 'won';
    streak: number;
    place?: string;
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
    const place = board?.mine
      ? t('lobby-daily-place', { place: board.mine.place, players: board.entrants })
      : undefined;
    return { state, streak, place };
  }

  // The deal can be played without its record, so a failure to load that is not shown.
  $effect(() => {
    const signal = getAbortSignal();
    for (const game of games)
      void newsOf(game, today(), shared)
        .catch(() => undefined)
        .then((found) => signal.aborted || (news[game] = found));
  });

  const id = $props.id();
  const task = new Task();
  const start = (game: Game) =>
    task.run(() => startPractice({ game, practice: { daily: today() } }));
</script>

<section class="panel" aria-labelledby={id}>
  <h2 {id}>
    <span><Icon name="calendar" /></span>
    {t('name-daily', { day: day(noonOf(today())) })}
  </h2>
  <ul class="row">
    {#each games as game (game)}
      {const { state, streak, place } = $derived<Partial<News>>(news[game] ?? {})}
      <li>
        <button
          type="button"
          aria-label={t('lobby-play-daily', { game })}
          aria-describedby="{id}-{game}"
          onclick={() => start(game)}
        >
          <span class={['medal', state]}>
            <Icon name={state === 'won' ? 'check' : KINDS[game].icon} />
          </span>
          <span>
            <b>{isKlondike(game) ? t('name-klondike') : gameName(game)}</b>
            <span class="news" id="{id}-{game}">
              {#if state}<span class="sr-only">{t('lobby-daily-state', { state })}</span>{/if}
              {place}
              {#if streak}
                <span class="streak">
                  <Icon name="streak" />
                  {t('lobby-streak-days', { days: streak })}
                </span>
              {/if}
            </span>
          </span>
        </button>
      </li>
    {/each}
  </ul>
  <Trouble text={task.trouble} />
</section>

<style>
  section {
    flex-flow: row wrap;
    gap: var(--space-2) var(--space-5);
    align-items: center;
    padding: clamp(var(--space-2), 1.4vw, var(--space-4));
    border-color: var(--gold-soft);
    background-image: radial-gradient(90% 9rem at 50% 0, rgb(255 226 160 / 0.14), transparent);
  }

  h2 {
    padding-inline: var(--space-2);
    font-size: clamp(var(--text-m), 2vw, var(--text-l));
  }

  h2 span,
  .streak {
    color: var(--gold);
    white-space: nowrap;
  }

  ul {
    flex: 1 1 30em;
    flex-wrap: wrap;
  }

  li {
    display: grid;
    flex: auto;
  }

  button {
    position: relative;
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: center;
    min-height: 4rem;
    padding: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius-m);
    background: var(--raised);
    line-height: 1.15;
    transition: border-color var(--quick);
  }

  button:hover {
    border-color: var(--gold);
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

  b {
    display: block;
    font-weight: 550;
  }

  .news {
    display: block;
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }

  @media (width < 39rem) {
    button {
      flex-direction: column;
      gap: 2px;
      font-size: var(--text-s);
    }

    .medal {
      --medal: 1.75rem;
    }
  }
</style>
