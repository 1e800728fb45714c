// One connection to IndexedDB, and the transactions on it: each in its turn, and under a deadline.
import type { IDBPTransaction, StoreNames } from 'idb';
import { type Database, openDatabase, type Origin, type Schema } from './database';
import { Deadline, Overdue } from './deadline';

/** How long one request may go unanswered. */
const PATIENCE_MS = 5_000;
/** The same, where one request or the commit may handle every game. */
const LENGTHY_MS = 300_000;

export const STORES: StoreNames<Schema>[] = [
  'house',
  'numbers',
  'players',
  'tallies',
  'games',
  'lines',
];

export type Reading = IDBPTransaction<Schema, typeof STORES, 'readonly' | 'readwrite'>;
export type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

/** A failure. crates/browser knows its `kind`, and takes `lost` as it does `other`. */
export class StoreError extends Error {
  readonly kind;

  constructor(
    kind: 'conflict' | 'full' | 'too_new' | 'forbidden' | 'lost' | 'other',
    cause: unknown,
  ) {
    super(String(cause));
    this.kind = kind;
  }
}

/** `failed` is the kind of a fault that is the browser's, and not the request's. */
function classified(error: unknown, failed: 'forbidden' | 'lost'): StoreError {
  if (error instanceof StoreError) return error;
  if (error instanceof Overdue) return new StoreError('lost', error);
  const kinds: Record<string, StoreError['kind']> = {
    ConstraintError: 'conflict',
    QuotaExceededError: 'full',
    VersionError: 'too_new',
    AbortError: failed,
    InvalidStateError: failed,
    TimeoutError: failed,
    UnknownError: failed,
  };
  const otherwise = failed === 'forbidden' ? failed : 'other';
  return new StoreError((error instanceof DOMException && kinds[error.name]) || otherwise, error);
}

function abort(tx: Reading | undefined) {
  try {
    tx?.abort();
  } catch {
    // It has ended already, as it does when a request fails.
  }
}

/** What becomes of the connection. `forbidden`: it would not open. `lost`: it failed or hung. */
export type StorageNews = { opened: Origin } | { failed: 'forbidden' | 'lost' };

export class Transactions {
  readonly #name: string;
  readonly #tell: (news: StorageNews) => void;
  #database: Promise<Database> | undefined;
  #last: Promise<unknown> = Promise.resolve();
  #current: Reading | undefined;
  #closed = false;

  constructor(name: string, tell: (news: StorageNews) => void) {
    this.#name = name;
    this.#tell = tell;
  }

  read<Result>(work: (tx: Reading) => Promise<Result>) {
    return this.#inTurn((db) => db.transaction(STORES), work, false);
  }

  /** Every tab's writes take all the stores, and so take turns. It resolves once it is on disk. */
  write<Result>(work: (tx: Writing) => Promise<Result>, { lengthy = false } = {}) {
    const begin = (db: Database) => db.transaction(STORES, 'readwrite', { durability: 'strict' });
    return this.#inTurn(begin, work, lengthy);
  }

  /** Undoes what is under way, and refuses all that follows. */
  close() {
    this.#closed = true;
    abort(this.#current);
    this.#database?.then((db) => db.close()).catch(() => undefined);
  }

  // In Safari, a worker that ends with a read and a write both under way hangs the database for
  // every page. One at a time also keeps a wait for its turn out of a transaction's deadline.
  #inTurn<Tx extends Reading, Result>(
    begin: (db: Database) => Tx,
    work: (tx: Tx) => Promise<Result>,
    lengthy: boolean,
  ): Promise<Result> {
    const done = this.#last.then(async () => {
      try {
        return await this.#run(await this.#open(), begin, work, lengthy);
      } catch (error) {
        const kind = error instanceof StoreError && error.kind;
        if (kind === 'lost' || kind === 'forbidden') this.#tell({ failed: kind });
        throw error;
      }
    });
    this.#last = done.catch(() => undefined);
    return done;
  }

  async #open(): Promise<Database> {
    if (this.#closed) throw new StoreError('other', 'The connection to storage is closed.');
    const deadline = new Deadline(PATIENCE_MS);
    const forget = () => (this.#database = undefined);
    let origin: Origin = 'kept';
    const upgrading = (found: Origin) => ([origin, deadline.patienceMs] = [found, LENGTHY_MS]);
    this.#database ??= openDatabase(this.#name, { closed: forget, upgrading }).then(
      (db) => {
        this.#tell({ opened: origin });
        return db;
      },
      (error: unknown) => {
        forget();
        throw error;
      },
    );
    return deadline.watch(this.#database).catch((error: unknown) => {
      throw classified(error, 'forbidden');
    });
  }

  async #run<Tx extends Reading, Result>(
    db: Database,
    begin: (db: Database) => Tx,
    work: (tx: Tx) => Promise<Result>,
    lengthy: boolean,
  ): Promise<Result> {
    const deadline = new Deadline(lengthy ? LENGTHY_MS : PATIENCE_MS);
    let tx: Tx | undefined;
    try {
      this.#current = tx = begin(db);
      // A request's success does not bubble, but it can be caught on its way down.
      tx.addEventListener('success', deadline.heard, { capture: true });
      const [result] = await deadline.watch(Promise.all([work(tx), tx.done]));
      return result;
    } catch (error) {
      const cause = tx?.error ?? error;
      abort(tx);
      throw classified(cause, 'lost');
    }
  }
}
