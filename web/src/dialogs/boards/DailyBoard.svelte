<!-- A day's first attempts. The reader's own is shown wherever it stands. -->
<script lang="ts">
  import type { DailyBoard, Game } from '../../api';
  import { me } from '../../state/me.svelte';
  import { duration, playerName, t, whole } from '../../text';
  import Ranking from './Ranking.svelte';
  import { wonDaily } from './wins';

  let { game, board, most }: { game: Game; board: DailyBoard; most?: number } = $props();

  const best = $derived(board.players.slice(0, most));
  const entrants = $derived(
    board.mine && !best.some(({ you }) => you) ? [...best, board.mine] : best,
  );
  const withPoints = $derived(entrants.some(({ points }) => points !== null));
</script>

<Ranking
  title={t('scores-daily-board', { game, players: board.entrants })}
  columns={[
    t('scores-player'),
    t('scores-cards'),
    ...(withPoints ? [t('scores-points')] : []),
    t('scores-time'),
  ]}
  rows={entrants.map((it) => ({
    place: it.place,
    name: playerName(it.name, me.current),
    you: it.you,
    lost: !wonDaily(game, it),
    figures: [
      whole(it.cards),
      ...(it.points === null ? [] : [whole(it.points)]),
      duration(it.elapsed_ms),
    ],
  }))}
/>
