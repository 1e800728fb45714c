<!-- One game at a time: the one that the address names, or else the one played last. -->
<script lang="ts">
  import { api, type Game, type GameStats } from '../../api';
  import { KINDS } from '../../games/kinds';
  import { linkTo } from '../../state/links';
  import { navigate } from '../../state/router.svelte';
  import { today } from '../../state/today';
  import { Rich, gameName, money, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Panel from '../../ui/Panel.svelte';
  import BalanceChart from '../charts/BalanceChart.svelte';
  import Empty from '../Empty.svelte';
  import GameChoice from '../GameChoice.svelte';
  import { gameWanted } from '../learn/address';
  import PassesChoice from '../PassesChoice.svelte';
  import Screen from '../Screen.svelte';
  import AgainstCoach from './AgainstCoach.svelte';
  import DailyRecord from './DailyRecord.svelte';
  import { inAll } from './deals';
  import GameRecord from './GameRecord.svelte';
  import Marathons from './Marathons.svelte';
  import Mistakes from './Mistakes.svelte';
  import Returns from './Returns.svelte';
  import Tallies from './Tallies.svelte';

  /** Enough to look past a game that is waiting, and a few untouched deals. */
  const RECENT = 10;

  /** Undefined until the player chooses. */
  let chosenPasses: number | null | undefined = $state();

  async function ask() {
    const [stats, odds, dailies, { games }] = await Promise.all([
      api.stats(),
      api.odds(),
      api.dailies(today(), today()),
      api.history({ limit: RECENT }),
    ]);
    return {
      stats,
      odds,
      dailies,
      recent: games.filter(({ ending, untouched }) => ending && !untouched),
    };
  }

  /** What a player with no game in the main record has played instead. */
  const soFar = (record: GameStats | undefined, others: number) =>
    others ? 'others' : record?.practice.played ? 'practice' : 'nothing';

  function choose(game: Game | undefined) {
    chosenPasses = undefined;
    navigate(`/statistics?game=${game}`, { replace: true });
  }
</script>

<Screen title={t('stats-title')}>
  <Loaded {ask}>
    {#snippet children({ stats, odds, dailies, recent })}
      {const game = $derived(gameWanted() ?? recent[0]?.game ?? 'tripeaks')}
      {const last = $derived(recent.find((it) => it.game === game))}
      {const limited = $derived(stats.limited.filter((it) => it.game === game))}
      {const passes = $derived(chosenPasses === undefined ? (last?.passes ?? null) : chosenPasses)}
      {const record = $derived(passes ? limited.find((it) => it.passes === passes) : stats[game])}
      {const { icon, staked } = $derived(KINDS[game])}
      {const marathons = $derived(game === 'tripeaks' ? stats.marathons.played : 0)}
      <GameChoice label={t('history-game')} {game} onchoose={choose}>
        {#if passes || limited.some((it) => inAll(it, 'played'))}
          <PassesChoice bind:passes={() => passes, (to) => (chosenPasses = to)} />
        {/if}
      </GameChoice>
      <div class="panels">
        <div class="leading">
          {#key `${game} ${passes}`}<AgainstCoach {game} {passes} />{/key}
        </div>
        <Panel title={gameName(game, passes)} {icon}>
          {#if record && inAll(record, 'played')}
            <GameRecord {game} {record} winnable={last?.winnable ?? null} {stats} />
          {:else}
            <Empty>
              <Rich
                id="stats-empty"
                args={{ game, so_far: soFar(record, marathons + dailies.games[game].tried) }}
              >
                {#snippet link(text: string)}<a href={linkTo(`/${game}`)}>{text}</a>{/snippet}
              </Rich>
            </Empty>
          {/if}
          {#if record?.practice.played}
            <p class="aside">
              <Icon name="practice" />
              {t('stats-practice', { ...record.practice })}
            </p>
          {/if}
        </Panel>
        {#if dailies.tried}<DailyRecord {game} {dailies} />{/if}
        {#if game === 'tripeaks'}<Marathons record={stats.marathons} />{/if}
        <Mistakes {game} />

        {#if staked}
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
                [t('stats-staked')]: money(stats[game].staked),
                [t('stats-paid')]: money(stats[game].paid),
                [t('stats-jackpots')]: money(stats[game].jackpot_paid),
              }}
            />
            <Returns mine={stats[game]} {odds} />
          </Panel>
        {/if}
      </div>
    {/snippet}
  </Loaded>
</Screen>

<style>
  .panels {
    --chart-height: 9rem;
    align-items: start;
  }

  .leading {
    grid-column: 1 / -1;
  }

  @container (min-width: 41em) {
    .panels {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }
</style>
