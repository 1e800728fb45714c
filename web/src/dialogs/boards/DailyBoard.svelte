<!-- A day's first attempts. The reader's own is shown wherever it stands. -->
<script lang="ts">
  import type { DailyBoard, Game } from '../../api';
  import { me } from '../../state/me.svelte';
  import { duration, playerName, t, whole } from '../../text';
  import Ranking from './Ranking.svelte';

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
  rows={entrants.map(({ place, name, you, cards, points, elapsed_ms }) => ({
    place,
    name: playerName(name, me.current),
    you,
    figures: [whole(cards), ...(points === null ? [] : [whole(points)]), duration(elapsed_ms)],
  }))}
/>
