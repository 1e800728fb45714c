<!-- Vegas is seldom won, so its record is of cards and money, with no streaks or win rate. -->
<script lang="ts">
  import { api, type Stats } from '../../api';
  import Ranking from '../../dialogs/boards/Ranking.svelte';
  import { day, decimal, duration, money, t, whole } from '../../text';
  import Loaded from '../../ui/Loaded.svelte';
  import Histogram from '../charts/Histogram.svelte';
  import Tallies from './Tallies.svelte';

  /** At least one game of Vegas has been played. */
  let { stats }: { stats: Stats } = $props();

  const { played, won, assisted, histogram, biggest_payout } = $derived(stats.vegas);
  const sum = (counts: number[]) => counts.reduce((all, count) => all + count, 0);
  const meanCards = $derived(sum(histogram.map((games, cards) => games * cards)) / played);
</script>

<Tallies
  leading
  figures={{
    [t('stats-played')]: whole(played),
    [t('stats-in-profit')]: whole(sum(histogram.slice(stats.milestones[0]))),
    [t('stats-won')]: whole(won),
  }}
/>
<Tallies
  figures={{
    [t('stats-mean-cards')]: decimal(meanCards, 1),
    [t('stats-biggest-payout')]: money(biggest_payout),
    [t('stats-highest-balance')]: money(stats.highest_balance),
    ...(assisted > 0 && { [t('stats-assisted')]: whole(assisted) }),
  }}
/>
<h3 class="eyebrow">{t('stats-by-foundations')}</h3>
<Histogram games={histogram} breakEven={stats.break_even_cards} />
<Loaded ask={() => api.leaderboard({ game: 'vegas' })}>
  {#snippet children({ mine })}
    {const best = $derived(mine.filter(({ cards }) => cards))}
    {#if best.length}
      <Ranking
        title={t('scores-mine')}
        columns={[t('scores-day'), t('scores-cards'), t('scores-time')]}
        rows={best.map(({ at, cards, elapsed_ms }, above) => ({
          place: above + 1,
          name: day(at),
          figures: [whole(cards), duration(elapsed_ms)],
        }))}
      />
    {/if}
  {/snippet}
</Loaded>
