// The app's `Storage` on IndexedDB. crates/app/src/storage.rs says what each method must do.
import type { Game, House, Line, Numbered, Player, Tally } from './database';
import {
  type Reading,
  type StorageNews,
  StoreError,
  STORES,
  Transactions,
  type Writing,
} from './transactions';

interface Span {
  before: number;
  most: number;
}

interface Scope {
  player: number | null;
  adds: Numbered | null;
}

/** Rows to write, and a player whose rows are to go, all but their lines. */
interface Writes {
  house: House | null;
  player: Player | null;
  games: Game[];
  tallies: Tally[];
  lines: Line[];
  leaver: number | null;
  set_aside: number | null;
}

/** The app's `LARGEST`. */
const LARGEST = 2 ** 50;

/** The keys that start with these parts. An array sorts after any number or text. */
const under = (...parts: IDBValidKey[]) => IDBKeyRange.bound(parts, [...parts, [[]]]);
const below = (before: number, ...parts: IDBValidKey[]) =>
  IDBKeyRange.bound(parts, [...parts, before], false, true);

interface Cursor<Row> {
  value: Row;
  continue(): Promise<Cursor<Row> | null>;
}

async function take<Row>(
  opened: Promise<Cursor<Row> | null>,
  most: number,
  wanted: (row: Row) => boolean = () => true,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (let at = await opened; at && rows.length < most; at = await at.continue())
    if (wanted(at.value)) rows.push(at.value);
  return rows;
}

/** The highest number that a store has as a key. */
async function lastKey(tx: Reading, store: 'games' | 'players' | 'lines'): Promise<number> {
  const range = IDBKeyRange.upperBound(LARGEST, true);
  return (await tx.objectStore(store).openKeyCursor(range, 'prev'))?.key ?? 0;
}

/** The highest number ever given, as far as that is noted and makes sense. */
async function noted(tx: Reading, kind: Numbered): Promise<number> {
  const number = (await tx.objectStore('numbers').get(kind)) ?? 0;
  return Number.isInteger(number) && number < LARGEST ? number : 0;
}

async function nextNumber(tx: Reading, kind: Numbered): Promise<number> {
  return Math.floor(Math.max(await noted(tx, kind), await lastKey(tx, `${kind}s`))) + 1;
}

async function raise(tx: Writing, kind: Numbered, to: number) {
  if (to > (await noted(tx, kind))) await tx.objectStore('numbers').put(to, kind);
}

async function setAside(tx: Writing, number: number) {
  const game = await tx.objectStore('games').get(number);
  if (!game || (game.row.set_aside === true && game.row.seat === null))
    throw new StoreError('conflict', `Game ${number} has been set aside.`);
  const row = { ...game.row, set_aside: true, seat: null, version: -1 };
  await tx.objectStore('games').put({ ...game, row, uncompared: null });
}

async function remove(tx: Writing, player: number) {
  const games = tx.objectStore('games');
  const numbers = await games.index('player').getAllKeys(under(player));
  await Promise.all([
    ...numbers.map((number) => games.delete(number)),
    tx.objectStore('tallies').delete(under(player)),
    tx.objectStore('players').delete(player),
  ]);
}

async function write(tx: Writing, { house, player, games, tallies, lines, leaver }: Writes) {
  await Promise.all([
    house && tx.objectStore('house').put(house, 'house'),
    player && tx.objectStore('players').put(player),
    ...games.map((game) => tx.objectStore('games').put(game)),
    ...tallies.map((tally) => tx.objectStore('tallies').put(tally)),
    ...lines.map((line) => tx.objectStore('lines').add(line)),
  ]);
  if (player) await raise(tx, 'player', player.id);
  await raise(tx, 'game', games.at(-1)?.row.number ?? 0);
  if (leaver !== null) await remove(tx, leaver);
}

/** A game is written only over the version before its own, so two tabs cannot both play a step. */
async function checkVersion(tx: Writing, { row }: Game) {
  const stored = await tx.objectStore('games').get(row.number);
  // A load in another tab may have given its number to another game.
  const isOther = stored !== undefined && stored.row.id !== row.id;
  if (isOther || (stored?.row.version ?? -1) !== row.version - 1)
    throw new StoreError('conflict', `Game ${row.number} has changed.`);
}

/** What is read with nothing written. Each takes a transaction, and then Rust's arguments. */
const READS = {
  /** A `last_line` that the ledger goes on after is as bad as none. */
  async house(tx: Reading) {
    const found = [tx.objectStore('house').get('house'), lastKey(tx, 'lines')] as const;
    const [house, lastLine] = await Promise.all(found);
    return (house?.last_line ?? 0) < lastLine ? { ...house, last_line: null } : house;
  },

  player: (tx: Reading, id: number) => tx.objectStore('players').get(id),
  players: (tx: Reading) => tx.objectStore('players').getAll(),
  tallies: (tx: Reading, player: number) => tx.objectStore('tallies').getAll(under(player)),

  game: (tx: Reading, player: number, by: 'id' | 'key', value: string) =>
    tx.objectStore('games').index(by).get([player, value]),

  async seated(tx: Reading, player: number) {
    const games = await tx.objectStore('games').index('seat').getAll(under(player));
    return games.map(({ row }) => row);
  },

  async history(tx: Reading, player: number, kind: string | null, { before, most }: Span) {
    const index = tx.objectStore('games').index(kind ? 'kind' : 'player');
    const range = kind ? below(before, player, kind) : below(before, player);
    return (await take<Game>(index.openCursor(range, 'prev'), most)).map(({ row }) => row);
  },

  async days(tx: Reading, player: number) {
    const games = await tx.objectStore('games').index('day').getAll(under(player));
    return games.map(({ row }) => row);
  },

  async day(tx: Reading, player: number, kind: string, day: number) {
    const games = await tx.objectStore('games').index('day').getAll([player, kind, day]);
    return games.map(({ row }) => row);
  },

  async attempts(tx: Reading, player: number, kind: string, deal: string) {
    const games = await tx.objectStore('games').index('deal').getAll([player, kind, deal]);
    return games.map(({ row }) => row).filter((row) => row.source !== 'shuffle');
  },

  async uncompared(tx: Reading, player: number, kind: string, most: number) {
    const index = tx.objectStore('games').index('uncompared');
    return take<Game>(index.openCursor(under(player, kind), 'prev'), most);
  },

  async week(tx: Reading, player: number, week: number) {
    const games = await tx.objectStore('games').index('week').getAll([player, week]);
    return games.map(({ row }) => row.cards_at_hint ?? row.cards);
  },

  async best(tx: Reading, player: number, board: number, by: 'score' | 'points', span: Span) {
    const index = tx.objectStore('games').index(by === 'score' ? 'rank' : 'points_rank');
    const isInSpan = ({ row }: Game) => row.number < span.before;
    const games = await take(index.openCursor(under(player, board)), span.most, isInSpan);
    return games.map(({ row }) => row);
  },

  async statement(tx: Reading, player: number, { before, most }: Span) {
    const index = tx.objectStore('lines').index('owner');
    const lines = await take<Line>(index.openCursor(below(before, player), 'prev'), most);
    const withGame = async ({ line }: Line) => {
      const game =
        typeof line.game === 'number' ? await tx.objectStore('games').get(line.game) : undefined;
      return { line, game_id: game?.row.id };
    };
    return Promise.all(lines.map(withGame));
  },

  async lines(tx: Reading, reason: string, most: number) {
    const index = tx.objectStore('lines').index('reason');
    return (await take<Line>(index.openCursor(under(reason), 'prev'), most)).map((it) => it.line);
  },

  gamesAfter(tx: Reading, player: number, after: number, most: number) {
    const range = IDBKeyRange.bound([player, after], [player, Infinity], true);
    return tx.objectStore('games').index('player').getAll(range, most);
  },

  async linesAfter(tx: Reading, after: number, most: number) {
    const range = IDBKeyRange.bound(after, LARGEST, true, true);
    return (await tx.objectStore('lines').getAll(range, most)).map(({ line }) => line);
  },
};

/** Rows come and go as JSON. A write resolves once it is on disk, and any method may reject. */
export class Store {
  readonly #transactions: Transactions;
  readonly #houseChanged: () => void;

  constructor(
    name: string,
    houseChanged: () => void,
    tell: (news: StorageNews) => void = () => {},
  ) {
    this.#transactions = new Transactions(name, tell);
    this.#houseChanged = houseChanged;
  }

  close() {
    this.#transactions.close();
  }

  async read(what: keyof typeof READS, args: string): Promise<string> {
    const read = READS[what] as (tx: Reading, ...args: unknown[]) => Promise<unknown>;
    const given = JSON.parse(args) as unknown[];
    const rows = await this.#transactions.read((tx) => read(tx, ...given));
    return JSON.stringify(rows ?? null);
  }

  /** `decide` must not wait for anything, or the transaction would end. It may decide nothing. */
  async change(scope: string, decide: (loaded: string) => string | undefined) {
    const { player, adds } = JSON.parse(scope) as Scope;
    const written = await this.#transactions.write(async (tx) => {
      const loaded = {
        house: await READS.house(tx),
        player: player === null ? null : await READS.player(tx, player),
        tallies: player === null ? [] : await READS.tallies(tx, player),
        number: adds && (await nextNumber(tx, adds)),
      };
      const decided = decide(JSON.stringify(loaded));
      if (decided === undefined) return undefined;
      const writes = JSON.parse(decided) as Writes;
      for (const game of writes.games) await checkVersion(tx, game);
      if (writes.set_aside !== null) await setAside(tx, writes.set_aside);
      await write(tx, writes);
      return writes;
    });
    if (written?.house) this.#houseChanged();
  }

  update(game: string) {
    const changed = JSON.parse(game) as Game;
    return this.#transactions.write(async (tx) => {
      await checkVersion(tx, changed);
      await tx.objectStore('games').put(changed);
    });
  }

  /**
   * `next` gives some rows, or else whether all was well. It must not wait for anything: this is
   * one transaction, so that an interruption leaves the old rows.
   */
  async replace(next: () => string | boolean) {
    const replace = async (tx: Writing) => {
      const emptied = STORES.filter((name) => name !== 'numbers');
      await Promise.all(emptied.map((name) => tx.objectStore(name).clear()));
      let part = next();
      for (; typeof part === 'string'; part = next()) await write(tx, JSON.parse(part) as Writes);
      if (!part) throw new StoreError('other', 'The new rows have a fault.');
    };
    await this.#transactions.write(replace, { lengthy: true });
    this.#houseChanged();
  }
}
