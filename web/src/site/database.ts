// The form in which the site's data is stored. Rows are Rust's, and only their keys are named here.
import {
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  openDB,
  type StoreNames,
  unwrap,
} from 'idb';
import { toVersion3 } from './version-3';

export const NAME = 'jackpeak';

export interface House {
  jackpot: number;
  last_line: number;
  /** Left by the second upgrade, for the third to fill in what the first version did not keep. */
  outdated?: true;
}

export interface Player {
  id: number;
  name: string | null;
}

export interface Game {
  row: {
    number: number;
    id: string;
    player: number;
    version: number;
    cards: number;
    cards_at_hint?: number;
    seat: string | null;
    set_aside?: boolean;
    source: string;
  };
  /** Its places on its boards, as keys by which the best comes first. */
  rank: number[] | null;
  points_rank: number[] | null;
  /** Its number, until the coach has played it. */
  uncompared: number | null;
}

export interface Tally {
  player: number;
  game: string;
}

export interface Line {
  line: { number: number; game: number | null };
  /** The player whom it names. */
  owner: number | null;
}

export type Numbered = 'game' | 'player';

/** An array key whose first parts are given. A row with a null among its parts is not listed. */
type Key = IDBValidKey[];

export interface Schema extends DBSchema {
  house: { key: 'house'; value: House };
  /** The highest numbers ever given, so that none is given twice. */
  numbers: { key: Numbered; value: number };
  players: { key: number; value: Player };
  tallies: { key: Key; value: Tally };
  games: {
    key: number;
    value: Game;
    indexes: Record<
      | 'id'
      | 'key'
      | 'seat'
      | 'player'
      | 'kind'
      | 'deal'
      | 'day'
      | 'week'
      | 'rank'
      | 'points_rank'
      | 'uncompared',
      Key
    >;
  };
  lines: { key: number; value: Line; indexes: { owner: Key; reason: Key } };
}

export type Database = IDBPDatabase<Schema>;

type Upgrading = IDBPTransaction<Schema, StoreNames<Schema>[], 'versionchange'>;

/** Each brings the data from one version to the next. A released one is never edited. */
const UPGRADES: ((db: Database, tx: Upgrading) => void | Promise<void>)[] = [
  (db) => {
    db.createObjectStore('house');
    db.createObjectStore('numbers');
    db.createObjectStore('players', { keyPath: 'id' });
    db.createObjectStore('tallies', { keyPath: ['player', 'game'] });

    const games = db.createObjectStore('games', { keyPath: 'row.number' });
    games.createIndex('id', ['row.player', 'row.id'], { unique: true });
    games.createIndex('key', ['row.player', 'row.request_key'], { unique: true });
    games.createIndex('seat', ['row.player', 'row.seat'], { unique: true });
    games.createIndex('player', ['row.player', 'row.number']);
    games.createIndex('kind', ['row.player', 'row.game', 'row.number']);
    games.createIndex('day', ['row.player', 'row.game', 'row.day']);
    games.createIndex('rank', ['row.player', 'row.board', 'rank']);

    const lines = db.createObjectStore('lines', { keyPath: 'line.number' });
    lines.createIndex('owner', ['owner', 'line.number']);
    lines.createIndex('reason', ['line.reason', 'line.number']);
  },
  async (_, tx) => {
    const games = tx.objectStore('games');
    games.createIndex('deal', ['row.player', 'row.game', 'row.deal']);
    games.createIndex('week', ['row.player', 'row.week']);
    games.createIndex('points_rank', ['row.player', 'row.board', 'points_rank']);

    const house = await tx.objectStore('house').get('house');
    if (house) await tx.objectStore('house').put({ ...house, outdated: true }, 'house');
  },
  (_, tx) => toVersion3(unwrap(tx)),
];

/** Each upgrade ends before the next begins. A failure aborts them all, and the opening reports it. */
async function upgradeInTurn(db: Database, tx: Upgrading, upgrades: typeof UPGRADES) {
  try {
    for (const upgrade of upgrades) await upgrade(db, tx);
  } catch {
    if (!tx.error) tx.abort();
  }
}

/** What an opening found: data, none, or data so damaged that the browser says it has erased it. */
export type Origin = 'kept' | 'new' | 'erased';

interface Watcher {
  /** The connection has ended. */
  closed?: () => void;
  upgrading?: (origin: Origin) => void;
}

/**
 * Opens the data, and brings it up to this version. Data of a later one is not touched: that is a
 * `VersionError`.
 */
export async function openDatabase(
  name: string,
  { closed, upgrading }: Watcher = {},
  version = UPGRADES.length,
) {
  const db: Database = await openDB<Schema>(name, version, {
    upgrade(opened, from, _, tx, event) {
      // Only Chromium has `dataLoss`.
      const erased = 'dataLoss' in event && event.dataLoss === 'total';
      upgrading?.(from > 0 ? 'kept' : erased ? 'erased' : 'new');
      void upgradeInTurn(opened, tx, UPGRADES.slice(from, version));
    },
    // A newer version, in another tab, waits for this.
    blocking() {
      db.close();
      closed?.();
    },
    terminated: closed,
  });
  return db;
}
