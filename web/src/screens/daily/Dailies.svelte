<!-- The calendar of dailies with its trophies, and the games of one day. -->
<script lang="ts">
  import { api } from '../../api';
  import { me } from '../../state/me.svelte';
  import { navigate, route } from '../../state/router.svelte';
  import { isoDate, noonOf, today } from '../../state/today';
  import { t } from '../../text';
  import Icon from '../../ui/Icon.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Panel from '../../ui/Panel.svelte';
  import DailyScores from '../records/DailyScores.svelte';
  import Screen from '../Screen.svelte';
  import Calendar from './Calendar.svelte';
  import DayGames from './DayGames.svelte';
  import MonthTrophy from './MonthTrophy.svelte';
  import TrophyShelf from './TrophyShelf.svelte';

  const FIRST_DAY = '1970-01-01';

  /** The day in the address, if it is one that can be played. */
  const chosen = $derived.by(() => {
    const named = new URLSearchParams(route.search).get('date') ?? '';
    const isPlayable = isoDate(noonOf(named)) === named && FIRST_DAY <= named && named <= today();
    return isPlayable ? named : today();
  });
  const choose = (date: string) => navigate(`/daily?date=${date}`, { replace: true });

  async function ask(signal: AbortSignal) {
    const date = chosen;
    return { date, dailies: await api.dailies(today(), date, signal) };
  }
</script>

<Screen title={t('daily-title')} within="/">
  <Loaded {ask}>
    {#snippet children({ date, dailies })}
      <div class="panels">
        <Panel>
          <Calendar {dailies} {date} first={FIRST_DAY} onpick={choose} />
          <MonthTrophy {dailies} month={date.slice(0, 7)} />
          <p class="apart">
            <b><Icon name="streak" /> {t('practice-streak', { days: dailies.streak })}</b>
            <span class="aside">{t('practice-best-streak', { days: dailies.best_streak })}</span>
          </p>
        </Panel>
        <div class="day">
          {#key date}<DayGames {dailies} {date} />{/key}
        </div>
        <TrophyShelf months={dailies.months} onpick={(month) => choose(`${month}-01`)} />
        {#if me.current?.shared}<DailyScores {date} />{/if}
      </div>
    {/snippet}
  </Loaded>
</Screen>

<style>
  .panels {
    align-items: start;
  }

  @container (min-width: 41em) {
    .panels {
      grid-template-rows: auto 1fr;
      grid-template-columns: minmax(21rem, 2fr) 3fr;
    }

    .day {
      grid-row: span 2;
    }
  }

  b {
    color: var(--gold);
    font-weight: 600;
  }
</style>
