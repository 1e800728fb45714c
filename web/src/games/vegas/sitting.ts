// The games played since the last long break. They are read from the statement, which is the
// player's own and the same in every tab, so the browser stores nothing.
import type { Entry, Statement } from '../../api';

export const BREAK_MS = 60 * 60_000;

export interface Sitting {
  games: number;
  /** All that they paid, less their bets. */
  net: number;
}

/** The statement, newest first. A page is asked for only when it is reached. */
export async function* entriesOf(page: (before: number | null) => Promise<Statement>) {
  let before: number | null = null;
  do {
    const { entries, next }: Statement = await page(before);
    yield* entries;
    before = next;
  } while (before !== null);
}

/** The game `inPlay` keeps the sitting going, but counts only once it is over. */
export async function sittingOf(
  entries: AsyncIterable<Entry>,
  inPlay: string | undefined,
  now: number,
): Promise<Sitting> {
  const games = new Set<string>();
  let [net, later, broken] = [0, now, false];
  for await (const { game_id: game, at, amount } of entries) {
    if (!game) continue;
    broken ||= later - at > BREAK_MS;
    // A game that was taken up again after the break brings its bet with it.
    if (broken && !games.has(game)) break;
    later = at;
    if (game === inPlay) continue;
    games.add(game);
    net += amount;
  }
  return { games: games.size, net };
}
