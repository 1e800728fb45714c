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
  tally: { histogram: unknown; best_cards?: number };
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

export async function toVersion3(upgrading: IDBTransaction) {
  const tx = wrap(upgrading) as unknown as Upgrading;
  const house = (await tx.objectStore('house').get('house')) as { outdated?: true } | undefined;
  if (house?.outdated) {
    await fillInVersion2(tx);
    delete house.outdated;
    await tx.objectStore('house').put(house, 'house');
  }
  // A best needs a game without help from here on, so it no longer follows from the histogram.
  for await (const at of tx.objectStore('tallies')) {
    const row = at.value as Partial<Tally>;
    const counts: unknown[] = Array.isArray(row.tally?.histogram) ? row.tally.histogram : [];
    const best = counts.findLastIndex((games) => games !== 0);
    if (best >= 0) await at.update({ ...row, tally: { ...row.tally, best_cards: best } });
  }
}
