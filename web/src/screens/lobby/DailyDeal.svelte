<!-- Today's dailies: their grade and stars, the streak, and on a shared server where the player stands. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { api, type Dailies, type Game } from '../../api';
  import DailyDialog from '../../games/daily/DailyDialog.svelte';
  import { starsOf } from '../../games/daily/stars';
  import { isKlondike } from '../../games/klondike/chosen';
  import { startPractice } from '../../games/start';
  import { me } from '../../state/me.svelte';
  import { navigate } from '../../state/router.svelte';
  import { noonOf, today } from '../../state/today';
  import { day, gameName, gradeName, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Stars from '../../ui/Stars.svelte';
  import Streak from '../../ui/Streak.svelte';

  let { games }: { games: Game[] } = $props();

  const shared = $derived(!!me.current?.shared);
  let dailies: Dailies | undefined = $state.raw();
  const places: Partial<Record<Game, string>> = $state({});

  // A daily can be played without these, so a failure to load them is not shown.
  $effect(() => {
    api.dailies(today(), today(), getAbortSignal()).then(
      (found) => (dailies = found),
      () => undefined,
    );
  });
  $effect(() => {
    for (const game of shared ? games : [])
      api.dailyBoard(game, today(), getAbortSignal()).then(
        ({ mine, entrants: players }) =>
          (places[game] = mine ? t('lobby-daily-place', { place: mine.place, players }) : ''),
        () => undefined,
      );
  });

  const id = $props.id();
  let offered: { game: Game; date: string } | undefined = $state();

  function open(game: Game) {
    const waiting = me.daily(game, today());
    if (waiting) navigate(`/games/${waiting.id}`);
    else offered = { game, date: today() };
  }
</script>

<section class="panel" aria-labelledby={id}>
  <div class="apart head">
    <h2 {id}>
      {t('name-daily', { day: day(noonOf(today())) })}
      {#if dailies?.grade}<span class="aside">{gradeName(dailies.grade)}</span>{/if}
    </h2>
    <div class="row">
      {#if dailies?.streak}
        <Streak length={dailies.streak} words={t('practice-streak', { days: dailies.streak })} />
      {/if}
      <Button size="s" icon="calendar" label={t('daily-calendar')} href="/daily" />
    </div>
  </div>
  <ul class="row">
    {#each games as game (game)}
      {const waits = $derived(!!me.daily(game, today()))}
      <li>
        <button
          type="button"
          class={{ waits }}
          aria-label={waits ? t('lobby-resume-daily', { game }) : t('lobby-play-daily', { game })}
          aria-describedby="{id}-{game}"
          onclick={() => open(game)}
        >
          <b>{isKlondike(game) ? t('name-klondike') : gameName(game)}</b>
          <span class="news" id="{id}-{game}">
            <Stars stars={starsOf(dailies, game, today())} />
            {places[game]}
          </span>
          {#if waits}<span class="resume"><Icon name="play" /></span>{/if}
        </button>
      </li>
    {/each}
  </ul>
</section>

{#if offered}
  <DailyDialog {...offered} onplay={startPractice} onclose={() => (offered = undefined)} />
{/if}

<style>
  section {
    flex-flow: row wrap;
    gap: var(--space-2) var(--space-5);
    align-items: center;
    padding: clamp(var(--space-2), 1.4vw, var(--space-4));
    border-color: var(--gold-soft);
    background-image: radial-gradient(90% 9rem at 50% 0, rgb(255 226 160 / 0.14), transparent);
  }

  .head {
    flex: 1 1 15em;
    flex-wrap: nowrap;
  }

  .head .row {
    align-items: center;
  }

  h2 {
    padding-inline: var(--space-2) 0;
    font-size: clamp(var(--text-m), 2vw, var(--text-l));
  }

  h2 span {
    font-weight: 400;
  }

  ul {
    flex: 6 1 23em;
    flex-wrap: wrap;
  }

  li {
    display: grid;
    flex: auto;
  }

  button {
    position: relative;
    display: grid;
    gap: 2px;
    place-content: center;
    min-height: 3.25rem;
    padding: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius-m);
    background: var(--raised);
    line-height: 1.15;
    transition: border-color var(--quick);
  }

  button:hover,
  .waits {
    border-color: var(--gold);
  }

  b {
    font-weight: 550;
  }

  .news {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: center;
    justify-content: center;
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }

  .resume {
    position: absolute;
    right: var(--space-1);
    bottom: var(--space-1);
    color: var(--gold);
    font-size: var(--text-xs);
  }

  @media (width < 39rem) {
    button {
      font-size: var(--text-s);
    }
  }

  @media (min-width: 39rem) {
    button {
      min-height: 4rem;
    }

    .news {
      font-size: var(--text-s);
    }
  }
</style>
