<!-- A game's boards. Each kind of deal has its own, and so has each limit of time or passes. -->
<script lang="ts">
  import { api, type Game, type Leaderboard, type Score } from '../../api';
  import Ranking from '../../dialogs/boards/Ranking.svelte';
  import { wonGame } from '../../dialogs/boards/wins';
  import { chosenGrade } from '../../games/grades';
  import { isKlondike, klondike } from '../../games/klondike/chosen';
  import { me } from '../../state/me.svelte';
  import { settings } from '../../state/settings.svelte';
  import { countedLimits, limitFields, timeLimit } from '../../state/time-limit';
  import { day, duration, playerName, t, whole } from '../../text';
  import Choice from '../../ui/Choice.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Select from '../../ui/Select.svelte';
  import DealChoice from '../DealChoice.svelte';
  import Empty from '../Empty.svelte';
  import PassesChoice from '../PassesChoice.svelte';

  let { game }: { game: Game } = $props();

  type Order = Leaderboard['by'];

  const classic = $derived(isKlondike(game));
  /** Klondike's board has only wins, so its order by score is one by time. */
  const orders: [Order, string][] = $derived([
    ['points', t('scores-points')],
    ['score', classic ? t('scores-fastest') : t('scores-score')],
  ]);

  let order: Order = $state('points');
  // In two steps, so that fresh news of the player does not undo the choices made here.
  const usualLimit = $derived(timeLimit.chosen);
  const usualPasses = $derived(klondike.passes);
  let limit = $derived(usualLimit);
  let passes = $derived(usualPasses);
  let winnable = $derived(classic ? klondike.winnable : chosenGrade(settings.peaksDeal));

  const ask = () =>
    api.leaderboard({ game, winnable, by: order, ...(classic ? { passes } : limitFields(limit)) });
</script>

{#snippet board(title: string, scores: Score[], by: Order, named: boolean)}
  {const figure = $derived(classic ? 'points' : by)}
  <Ranking
    {title}
    columns={[
      named ? t('scores-player') : t('scores-day'),
      figure === 'points' ? t('scores-points') : t('scores-score'),
      t('scores-time'),
    ]}
    rows={scores.map((it, at) => ({
      place: it.score === 0 ? null : at + 1,
      name: named ? playerName(it.name, me.current) : day(it.at),
      you: named && it.you,
      lost: !wonGame(it),
      figures: [whole(it[figure] ?? 0), duration(it.elapsed_ms, 1)],
    }))}
  />
{/snippet}

<div class="cluster">
  <DealChoice bind:winnable />
  {#if classic}
    <PassesChoice bind:passes />
  {:else}
    <Select label={t('screen-limit')} options={countedLimits()} bind:value={limit} />
  {/if}
  <Choice label={t('scores-order')} options={orders} bind:value={order} />
</div>
<Loaded {ask}>
  {#snippet children({ players, mine, by })}
    <!-- A game with no card cleared has no place. Only its own player sees it. -->
    {const placed = $derived(players.filter(({ score }) => score !== 0))}
    {#if me.current?.shared && placed.length}
      {@render board(t('scores-house'), placed, by, true)}
    {/if}
    {#if mine.length}
      {@render board(t('scores-mine'), mine, by, false)}
    {:else}
      <Empty>{t('scores-none')}</Empty>
    {/if}
    <p class="aside">{t('scores-about')}</p>
  {/snippet}
</Loaded>
