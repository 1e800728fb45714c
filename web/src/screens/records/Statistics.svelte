<script lang="ts">
  import { linkTo } from '../../state/links';
  import { api, type GameStats } from '../../api';
  import { GAMES, GAME_NAMES } from '../../dialogs/choices';
  import { duration, money, percent, whole } from '../../text';
  import Panel from '../../ui/Panel.svelte';
  import BalanceChart from '../charts/BalanceChart.svelte';
  import Histogram from '../charts/Histogram.svelte';
  import Empty from '../Empty.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Screen from '../Screen.svelte';
  import Exports from './Exports.svelte';
  import Returns from './Returns.svelte';
  import Tallies from './Tallies.svelte';

  const tallies = (record: GameStats) => ({
    Played: whole(record.played),
    Won: whole(record.won),
    'Share won': percent(record.won / record.played),
    Assisted: whole(record.assisted),
    Streak: whole(record.streak),
    'Best streak': whole(record.best_streak),
    ...(record.best_score === null
      ? { 'Most cards': whole(record.best_cards) }
      : { 'Best score': whole(record.best_score) }),
    'Fastest win': record.best_win_ms === null ? '–' : duration(record.best_win_ms),
  });
</script>

<Screen title="Statistics">
  {#snippet tools()}<p>Finished real games only. Practice is left out.</p>{/snippet}
  <Loaded ask={() => Promise.all([api.stats(), api.odds()])}>
    {#snippet children([stats, odds])}
      <div class="panels">
        {#each GAMES as [game] (game)}
          {const record = $derived(stats[game])}
          <Panel title={GAME_NAMES[game]} icon={game === 'vegas' ? 'coins' : 'peaks'}>
            {#if record.played}
              <Tallies figures={tallies(record)} />
              <h3 class="eyebrow">
                Games by cards {game === 'vegas' ? 'on the foundations' : 'cleared'}
              </h3>
              <Histogram
                games={record.histogram}
                breakEven={game === 'vegas' ? stats.break_even_cards : undefined}
              />
            {:else}
              <Empty>
                No finished games yet. <a href={linkTo(`/${game}`)}>Play {GAME_NAMES[game]}</a>
              </Empty>
            {/if}
          </Panel>
        {/each}
        <Panel title="Balance" icon="chart">
          {#if stats.balances.length > 1}
            <BalanceChart balances={stats.balances} />
          {:else}
            <Empty>The chart starts with your first bet.</Empty>
          {/if}
          <a href={linkTo('/ledger')}>See the statement</a>
        </Panel>
        <Panel title="Return on your bets" icon="hint">
          <Tallies
            figures={{
              Staked: money(stats.vegas.staked),
              Paid: money(stats.vegas.paid),
              Jackpots: money(stats.vegas.jackpot_paid),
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
    display: grid;
    gap: var(--gutter);
  }

  @media (min-width: 44rem) {
    .panels {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
