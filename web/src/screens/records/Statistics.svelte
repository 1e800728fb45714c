<script lang="ts">
  import { linkTo } from '../../state/links';
  import { api, type GameStats } from '../../api';
  import { GAMES, KINDS } from '../../games/kinds';
  import { Rich, duration, gameName, money, percent, t, whole } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Panel from '../../ui/Panel.svelte';
  import BalanceChart from '../charts/BalanceChart.svelte';
  import Histogram from '../charts/Histogram.svelte';
  import Empty from '../Empty.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Screen from '../Screen.svelte';
  import Exports from './Exports.svelte';
  import Mistakes from './Mistakes.svelte';
  import Returns from './Returns.svelte';
  import Tallies from './Tallies.svelte';

  function best({ best_points, best_score, best_cards }: GameStats) {
    if (best_points == null && best_score === null)
      return { [t('stats-most-cards')]: whole(best_cards) };
    return {
      ...(best_score !== null && { [t('stats-best-score')]: whole(best_score) }),
      ...(best_points != null && { [t('stats-most-points')]: whole(best_points) }),
    };
  }

  const tallies = (record: GameStats) => ({
    [t('stats-played')]: whole(record.played),
    [t('stats-won')]: whole(record.won),
    [t('stats-share-won')]: percent(record.won / record.played),
    [t('stats-assisted')]: whole(record.assisted),
    [t('stats-streak')]: whole(record.streak),
    [t('stats-best-streak')]: whole(record.best_streak),
    ...best(record),
    [t('stats-fastest')]: record.best_win_ms === null ? '–' : duration(record.best_win_ms),
  });
</script>

<Screen title={t('stats-title')}>
  {#snippet tools()}<p>{t('stats-about')}</p>{/snippet}
  <Loaded ask={() => Promise.all([api.stats(), api.odds()])}>
    {#snippet children([stats, odds])}
      <div class="panels">
        <div class="wide"><Mistakes /></div>
        {#each GAMES as game (game)}
          {const record = $derived(stats[game])}
          {const { icon, histogram, staked } = $derived(KINDS[game])}
          <Panel title={gameName(game)} {icon}>
            {#if record.played}
              <Tallies figures={tallies(record)} />
              <h3 class="eyebrow">
                {histogram}
              </h3>
              <Histogram
                games={record.histogram}
                breakEven={staked ? stats.break_even_cards : undefined}
              />
            {:else}
              <Empty>
                <Rich id="stats-empty" args={{ game, practised: record.practice.played }}>
                  {#snippet link(text: string)}<a href={linkTo(`/${game}`)}>{text}</a>{/snippet}
                </Rich>
              </Empty>
            {/if}
            {#if record.practice.played}
              <p class="aside">
                <Icon name="practice" />
                {t('stats-practice', { ...record.practice })}
              </p>
            {/if}
          </Panel>
        {/each}
        <Panel title={t('stats-balance')} icon="chart">
          {#if stats.balances.length > 1}
            <BalanceChart balances={stats.balances} />
          {:else}
            <Empty>{t('stats-balance-empty')}</Empty>
          {/if}
          <div><Button size="s" icon="coins" href="/ledger">{t('stats-statement')}</Button></div>
        </Panel>
        <Panel title={t('stats-return')} icon="hint">
          <Tallies
            figures={{
              [t('stats-staked')]: money(stats.vegas.staked),
              [t('stats-paid')]: money(stats.vegas.paid),
              [t('stats-jackpots')]: money(stats.vegas.jackpot_paid),
            }}
          />
          <Returns mine={stats.vegas} {odds} />
        </Panel>
      </div>
    {/snippet}
  </Loaded>
  <Exports />
</Screen>

<style>
  .panels {
    --chart-height: 9rem;
  }

  .wide {
    grid-column: 1 / -1;
  }

  @container (min-width: 41em) {
    .panels {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
