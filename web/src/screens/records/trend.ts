// How the record against the coach is changing.
import type { Compared } from '../../api';

/** With fewer games on each side, the difference is mostly chance. */
const FEWEST = 10;
const MOST = 20;

/** The games not lost to the coach among the latest `games`, and among as many before those. */
export function trendOf(latest: Pick<Compared, 'player'>[]) {
  const games = Math.min(MOST, Math.floor(latest.length / 2));
  if (games < FEWEST) return undefined;
  const held = (some: typeof latest) => some.filter(({ player }) => player !== 'behind').length;
  const [now, before] = [held(latest.slice(-games)), held(latest.slice(-2 * games, -games))];
  return { games, now, before, way: now > before ? 'up' : now < before ? 'down' : 'same' };
}
