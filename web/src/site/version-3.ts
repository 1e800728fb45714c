// The third upgrade. Its types and sums are those of the rows that it finds, and never change.
import { type IDBPTransaction, wrap } from 'idb';

type Upgrading = IDBPTransaction<unknown, string[], 'versionchange'>;

interface Game {
  row: {
    game: string;
    source: string;
    deal: string;
    assisted: boolean;
    used_ms: number;
    ended_at: number | null;
    board: number | null;
    points?: number;
    week?: number;
  };
  moves: string;
  points_rank?: (number | null)[] | null;
}

interface Tally {
  tally: Record<string, unknown>;
}

const DAY_MS = 86_400_000;
const PEAK_BONUSES = [500, 1000, 5000];

function runPoints({ row, moves }: Game): number {
  const line: string[] = [];
  for (const step of String(moves).match(/\S+/g) ?? [])
    if (step === 'undo') line.pop();
    else line.push(step);
  const tips = String(row.deal).split(' ', 3);
  let [points, run, peaks] = [0, 0, 0];
  for (const step of line) {
    run = step === 'draw' ? 0 : run + 1;
    if (run > 0) points += 200 * run - 100;
    if (tips.includes(step)) points += PEAK_BONUSES[peaks++] ?? 0;
  }
  return points;
}

/** Version 1 kept no run points and no weeks. The app counts the tallies again. */
async function fillInVersion2(tx: Upgrading) {
  for await (const at of tx.objectStore('games')) {
    const game = at.value as Game;
    const { row } = game;
    if (row.game === 'tripeaks') row.points ??= runPoints(game);
    if (row.board !== null) game.points_rank = [0 - (row.points ?? 0), row.used_ms, row.ended_at];
    if (row.game === 'vegas' && row.source === 'shuffle' && !row.assisted && row.ended_at !== null)
      row.week = Math.floor((row.ended_at / DAY_MS + 3) / 7);
    await at.update(game);
  }
  await tx.objectStore('tallies').clear();
}

/** All real games so far were random deals. A best needs a game without help from here on. */
function splitByDeal({ histogram, assisted, best_win_ms, best_points, ...rest }: Tally['tally']) {
  const best = Array.isArray(histogram) ? histogram.findLastIndex((games) => games !== 0) : -1;
  const none = { histogram: [], assisted: 0 };
  const played = { histogram, assisted, best_cards: best, best_win_ms, best_points };
  // A histogram that is not a list stays as it is, and the app then counts the games again.
  const random = best < 0 && Array.isArray(histogram) ? none : played;
  return { practice_played: 0, practice_won: 0, ...rest, random, winnable: [none, none, none] };
}

export async function toVersion3(upgrading: IDBTransaction) {
  const tx = wrap(upgrading) as unknown as Upgrading;
  const house = (await tx.objectStore('house').get('house')) as { outdated?: true } | undefined;
  if (house?.outdated) {
    await fillInVersion2(tx);
    delete house.outdated;
    await tx.objectStore('house').put(house, 'house');
  }
  for await (const at of tx.objectStore('tallies')) {
    const row = at.value as Partial<Tally>;
    await at.update({ ...row, tally: splitByDeal(row.tally ?? {}) });
  }
}
