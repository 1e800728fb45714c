// What tests do to the site's house and storage from a tab of their own.
import { openDB } from 'idb';
import { NAME, openDatabase } from '../../../src/site/database';
import { door } from '../../../src/site/door';
import * as bench from './bench.js';

async function withData(use, open = () => openDatabase(NAME)) {
  const db = await open();
  return use(db).finally(() => db.close());
}

function inSuiteWorker(message) {
  const worker = new Worker(new URL('./suite.worker.js', import.meta.url));
  worker.postMessage(message);
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => resolve(message ?? 'The worker did not start.');
  }).finally(() => worker.terminate());
}

window.harness = {
  ...bench,

  /** Puts a question to the house, and gives what HTTP would. */
  async ask(question, body) {
    const reply = await door.download({ ...question, body: body ? new Blob([body]) : undefined });
    if (reply === 'silence') throw new Error('The house did not answer.');
    if (reply.problem) return { status: reply.problem.status, body: JSON.stringify(reply.problem) };
    return { status: 200, body: await reply.answer.text() };
  },

  /** Asks at a set time, so that two tabs can ask together. */
  async askAt(question, body, time) {
    await new Promise((resolve) => setTimeout(resolve, time - Date.now()));
    return this.ask(question, body);
  },

  /** Asks, and gives up as soon as a search worker has been handed the job. */
  abandon(question) {
    const [asker, { postMessage }] = [new AbortController(), Worker.prototype];
    Worker.prototype.postMessage = function (message) {
      postMessage.call(this, message);
      if (message.job) asker.abort();
    };
    const reply = door.send({ ...question, signal: asker.signal });
    return reply.finally(() => (Worker.prototype.postMessage = postMessage));
  },

  nextSeed: () => withData(async (db) => (await db.getAll('players'))[0].next_seed),

  /** Makes the next real deal the same in every run. */
  steadySeed: () =>
    withData(async (db) => {
      const [player] = await db.getAll('players');
      await db.put('players', { ...player, next_seed: '1'.repeat(64) });
    }),

  /** All that is stored, at whatever version it is. */
  dump: () =>
    withData(
      async (db) => {
        const stores = {};
        for (const name of db.objectStoreNames) {
          const [keys, rows] = [await db.getAllKeys(name), await db.getAll(name)];
          stores[name] = db.transaction(name).store.keyPath
            ? rows
            : Object.fromEntries(keys.map((key, at) => [key, rows[at]]));
        }
        return { version: db.version, stores };
      },
      () => openDB(NAME),
    ),

  /** Writes a dump as the version that made it would have. */
  restore: ({ version, stores }) =>
    withData(
      async (db) => {
        const tx = db.transaction(db.objectStoreNames, 'readwrite');
        for (const [name, rows] of Object.entries(stores))
          for (const [key, row] of Object.entries(rows))
            tx.objectStore(name).put(row, Array.isArray(rows) ? undefined : key);
        await tx.done;
      },
      () => openDatabase(NAME, {}, version),
    ),

  /** Puts `value` in a store's last row, or its `back`th last, at a path of keys. */
  damage: (store, back, path, value) =>
    withData(async (db) => {
      const tx = db.transaction(store, 'readwrite');
      const last = await tx.store.openCursor(null, 'prev');
      const at = back ? await last.advance(back) : last;
      const holder = { row: at.value };
      const keys = ['row', ...path];
      keys.slice(0, -1).reduce((part, key) => part[key], holder)[keys.at(-1)] = value;
      await Promise.all([at.update(holder.row), tx.done]);
    }),

  /** Does what a later version would do first. */
  upgradeTo: async (version) => (await openDB(NAME, version)).close(),

  /** Runs the app's suite, each case in a worker. Gives their names, and the failure of any that failed. */
  /** Runs every other case, from the first or the second. */
  async runSuite(half) {
    const results = [];
    for (const name of (await inSuiteWorker(null)).filter((_, at) => at % 2 === half))
      results.push({ name, failure: await inSuiteWorker(name) });
    return results;
  },
};
