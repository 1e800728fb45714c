<!-- One game's wins and streaks, and then the figures of one kind of deal, which are never mixed. -->
<script lang="ts">
  import type { Game, GameStats, Grade, Stats } from '../../api';
  import { GRADES } from '../../games/grades';
  import { KINDS } from '../../games/kinds';
  import { gradeName, duration, percent, t, whole } from '../../text';
  import Choice from '../../ui/Choice.svelte';
  import Histogram from '../charts/Histogram.svelte';
  import { dealsOf, inAll } from './deals';
  import Tallies from './Tallies.svelte';
  import VegasRecord from './VegasRecord.svelte';

  interface Props {
    game: Game;
    /** At least one of its games has been played. */
    record: GameStats;
    /** The kind of deal to show first, if it has been played. */
    winnable: Grade | null;
    stats: Stats;
  }

  let { game, record, winnable, stats }: Props = $props();

  const { histogram, staked, family } = $derived(KINDS[game]);
  const played = $derived([null, ...GRADES].filter((grade) => dealsOf(record, grade).played));
  let grade = $derived(played.includes(winnable) ? winnable : (played[0] ?? null));
  const deals = $derived(dealsOf(record, grade));

  const orDash = (best: number | null | undefined, written = whole) =>
    best == null ? '–' : written(best);

  const figures = $derived({
    [t('stats-played')]: whole(deals.played),
    [t('stats-share-won')]: percent(deals.won / deals.played),
    ...(deals.assisted > 0 && { [t('stats-assisted')]: whole(deals.assisted) }),
    [t('stats-fastest')]: orDash(deals.best_win_ms, duration),
    ...(family === 'klondike' && { [t('stats-fewest-moves')]: orDash(deals.best_moves) }),
    ...(family === 'tripeaks' && {
      [t('stats-best-score')]: orDash(deals.best_score),
      [t('result-longest-run')]: orDash(deals.longest_run),
    }),
    [t('stats-most-points')]: orDash(deals.best_points),
  });
</script>

{#if staked}<VegasRecord {stats} />{:else}
  <Tallies
    leading
    figures={{
      [t('stats-won')]: whole(inAll(record, 'won')),
      [t('stats-streak')]: whole(record.streak),
      [t('stats-best-streak')]: whole(record.best_streak),
    }}
  />
  {#if played.length > 1}
    <Choice
      label={t('screen-deal')}
      options={played.map((it) => [it, gradeName(it)])}
      bind:value={grade}
    />
  {:else}
    <h3 class="eyebrow">{t('screen-deal-name', { grade })}</h3>
  {/if}
  <Tallies {figures} />
  <h3 class="eyebrow">{histogram}</h3>
  <Histogram games={deals.histogram} />
{/if}
