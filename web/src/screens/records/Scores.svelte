<!-- The TriPeaks boards of each time limit: by run points, and by score and time. -->
<script lang="ts">
  import { api, type Leaderboard, type Score } from '../../api';
  import Ranking from '../../dialogs/boards/Ranking.svelte';
  import { me } from '../../state/me.svelte';
  import { limitFields, timeLimit } from '../../state/time-limit';
  import { day, duration, limitName, playerName, t, whole } from '../../text';
  import Choice from '../../ui/Choice.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Empty from '../Empty.svelte';
  import LimitChoice from '../LimitChoice.svelte';

  type Order = Leaderboard['by'];
  const ORDERS: [Order, string][] = [
    ['points', t('scores-points')],
    ['score', t('scores-score')],
  ];
  const FIGURES: Record<Order, string> = { points: t('scores-points'), score: t('scores-score') };

  let order: Order = $state('points');
  // In two steps, so that fresh news of the player does not undo the choice made here.
  const usual = $derived(timeLimit.chosen);
  let limit = $derived(usual);
</script>

{#snippet board(title: string, scores: Score[], by: Order, named: boolean)}
  <Ranking
    {title}
    columns={[named ? t('scores-player') : t('scores-day'), FIGURES[by], t('scores-time')]}
    rows={scores.map((game, at) => ({
      place: game.score ? at + 1 : null,
      name: named ? playerName(game.name, me.current) : day(game.at),
      you: named && game.you,
      figures: [whole(game[by]), duration(game.elapsed_ms, 1)],
    }))}
  />
{/snippet}

<div class="cluster">
  <Choice label={t('scores-order')} options={ORDERS} bind:value={order} />
  <LimitChoice bind:limit />
</div>
<Loaded ask={() => api.leaderboard({ ...limitFields(limit), by: order })}>
  {#snippet children({ players, mine, seconds, by })}
    <!-- A game with no card cleared has no place. Only its own player sees it. -->
    {const placed = $derived(players.filter(({ score }) => score))}
    {#if me.current?.shared && placed.length}
      {@render board(t('scores-house'), placed, by, true)}
    {/if}
    {#if mine.length}
      {@render board(t('scores-mine'), mine, by, false)}
    {:else}
      <Empty>
        {seconds ? t('scores-none', { limit: limitName(seconds) }) : t('scores-none-relaxed')}
      </Empty>
    {/if}
    <p class="aside">{t('scores-about')}</p>
  {/snippet}
</Loaded>
