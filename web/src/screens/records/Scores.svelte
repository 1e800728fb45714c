<!-- A game's boards. Each kind of deal has its own, and so has each limit of time or passes. -->
<script lang="ts">
  import { api, type Game, type Grade, type Leaderboard, type Score } from '../../api';
  import Ranking from '../../dialogs/boards/Ranking.svelte';
  import { wonGame } from '../../dialogs/boards/wins';
  import { chosenGrade, GRADES } from '../../games/grades';
  import { isKlondike, klondike } from '../../games/klondike/chosen';
  import { me } from '../../state/me.svelte';
  import { settings } from '../../state/settings.svelte';
  import { countedLimits, limitFields, timeLimit } from '../../state/time-limit';
  import { day, duration, playerName, t, whole } from '../../text';
  import Choice from '../../ui/Choice.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Select from '../../ui/Select.svelte';
  import Empty from '../Empty.svelte';
  import PassesChoice from '../PassesChoice.svelte';

  let { game }: { game: Game } = $props();

  type Order = Leaderboard['by'];
  type Deal = Grade | 'marathon' | null;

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
  let deal: Deal = $derived(classic ? klondike.winnable : chosenGrade(settings.peaksDeal));

  const deals = $derived.by(() => {
    const single = [null, ...GRADES].map((grade): [Deal, string] => [
      grade,
      t('screen-deal-name', { grade }),
    ]);
    return classic ? single : single.concat([['marathon', t('marathon-name')]]);
  });

  function ask() {
    if (deal === 'marathon') return api.leaderboard({ marathon: true });
    const limits = classic ? { passes } : limitFields(limit);
    return api.leaderboard({ game, winnable: deal, by: order, ...limits });
  }

  /** A game with no card cleared has no place. Only its own player sees it. */
  const hasPlace = ({ points, score }: Score) => (deal === 'marathon' ? points : score) !== 0;
</script>

{#snippet board(title: string, scores: Score[], by: Order, named: boolean)}
  <!-- Of a marathon, only the points are its own: the rest is its last board's. -->
  {const marathon = $derived(deal === 'marathon')}
  {const figure = $derived(classic || marathon ? 'points' : by)}
  <Ranking
    {title}
    columns={[
      named ? t('scores-player') : t('scores-day'),
      figure === 'points' ? t('scores-points') : t('scores-score'),
      ...(marathon ? [] : [t('scores-time')]),
    ]}
    rows={scores.map((it, at) => ({
      place: hasPlace(it) ? at + 1 : null,
      name: named ? playerName(it.name, me.current) : day(it.at),
      you: named && it.you,
      lost: !marathon && !wonGame(it),
      figures: [whole(it[figure] ?? 0), ...(marathon ? [] : [duration(it.elapsed_ms, 1)])],
    }))}
  />
{/snippet}

<div class="cluster">
  <Select label={t('screen-deal')} options={deals} bind:value={deal} />
  {#if classic}
    <PassesChoice bind:passes />
  {:else if deal !== 'marathon'}
    <Select label={t('screen-limit')} options={countedLimits()} bind:value={limit} />
  {/if}
  {#if deal !== 'marathon'}<Choice
      label={t('scores-order')}
      options={orders}
      bind:value={order}
    />{/if}
</div>
<Loaded {ask}>
  {#snippet children({ players, mine, by })}
    {const placed = $derived(players.filter(hasPlace))}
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
