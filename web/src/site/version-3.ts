// The third upgrade. Its types and sums are those of the rows that it finds, and never change.
import { type IDBPTransaction, wrap } from 'idb';

type Upgrading = IDBPTransaction<unknown, string[], 'versionchange'>;

interface Game {
  row: {
    number: number;
    game: string;
    source: string;
    deal: string;
    assisted: boolean;
    cards: number;
    ending: string | null;
    used_ms: number;
    ended_at: number | null;
    board: number | null;
    day: number | null;
    seat: string | null;
    points?: number;
    week?: number;
    move_count?: number;
    longest_run?: number;
  };
  moves: string;
  uncompared?: number;
  rank?: (number | null)[] | null;
  points_rank?: (number | null)[] | null;
}

const DAY_MS = 86_400_000;
const PEAK_BONUSES = [500, 1000, 5000];
const NEW_BOARDS: Record<string, number> = {
  klondike1: 100_000,
  klondike3: 300_000,
  vegas: 900_000,
};

/** The moves that stand. */
function lineOf({ moves }: Game) {
  const line: string[] = [];
  for (const step of String(moves).match(/\S+/g) ?? [])
    if (step === 'undo') line.pop();
    else line.push(step);
  return line;
}

function runPoints(game: Game): number {
  const [{ row }, line] = [game, lineOf(game)];
  const tips = String(row.deal).split(' ', 3);
  let [points, run, peaks] = [0, 0, 0];
  for (const step of line) {
    run = step === 'draw' ? 0 : run + 1;
    if (run > 0) points += 200 * run - 100;
    if (tips.includes(step)) points += PEAK_BONUSES[peaks++] ?? 0;
  }
  return points;
}

/** Version 1 kept no run points and no weeks. */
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
}

/** Gives a game its move count or longest run, its board, its seat and its place in the coach's queue. */
function fillIn(game: Game) {
  const [{ row }, line] = [game, lineOf(game)];
  const runs = () =>
    line
      .join(' ')
      .split('draw')
      .map((run) => run.match(/\S+/g)?.length ?? 0);
  if (row.game === 'tripeaks') row.longest_run = Math.max(...runs());
  else if (row.game !== 'vegas')
    row.move_count = line.filter((it) => !it.startsWith('flip')).length;
  if (row.seat === 'practice' && row.day !== null) row.seat = `${row.game}-day-${row.day}`;
  if (row.source !== 'shuffle' || row.ending === null || row.assisted) return;
  game.uncompared = row.number;
  const board = NEW_BOARDS[row.game];
  if (!board || !(row.game === 'vegas' ? row.cards > 0 : row.ending === 'cleared')) return;
  row.board = board;
  game.rank = [0 - row.cards, row.used_ms, row.ended_at];
  game.points_rank = [0 - (row.points ?? 0), row.used_ms, row.ended_at];
}

async function keepHighestBalances(tx: Upgrading) {
  const highest = new Map<unknown, number>();
  for await (const at of tx.objectStore('lines')) {
    const named = (at.value as { line?: { player?: unknown } }).line?.player;
    const [player, balance] = Array.isArray(named) ? (named as unknown[]) : [];
    if (typeof balance === 'number')
      highest.set(player, Math.max(highest.get(player) ?? 0, balance));
  }
  for await (const at of tx.objectStore('players'))
    await at.update({ ...(at.value as object), highest_balance: highest.get(at.key) ?? 0 });
}

export async function toVersion3(upgrading: IDBTransaction) {
  const tx = wrap(upgrading) as unknown as Upgrading;
  const house = (await tx.objectStore('house').get('house')) as { outdated?: true } | undefined;
  if (house?.outdated) {
    await fillInVersion2(tx);
    delete house.outdated;
    await tx.objectStore('house').put(house, 'house');
  }
  const games = tx.objectStore('games');
  games.createIndex('uncompared', ['row.player', 'row.game', 'uncompared']);
  for await (const at of games) {
    const game = at.value as Game;
    fillIn(game);
    await at.update(game);
  }
  await keepHighestBalances(tx);
  // They have gained totals, so the app counts them again.
  await tx.objectStore('tallies').clear();
}
