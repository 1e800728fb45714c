// The site's door: the house is a worker in this tab, on the storage that all the tabs share.
import type { Door, JackpotWatcher, Question, Reply } from '../api/door';
import type { Jackpot } from '../api/types';
import { erasure } from './erasure';
import { freshFrame, thisPage } from './fresh-frame';
import houseScript from './house.worker.ts?worker&url';
import { lastWords } from './last-words';
import { type FromHouse, JACKPOT_CHANNEL, type ToHouse } from './messages';
import { runSearch } from './searches';

const REWATCH_MS = 2_000;
/** Safari may keep half of a transaction whose worker is ended, so it has this long to undo it. */
const CLOSING_MS = 3_000;

interface Waiting {
  settle(reply: Reply): void;
  signal?: AbortSignal;
}

const waiting = new Map<number, Waiting>();
let lastId = 0;
let house: Promise<Worker> | undefined;
/** The last house was given up because its storage had failed. */
let storageFailed = false;

function post(worker: Worker, message: ToHouse) {
  worker.postMessage(message);
}

async function startHouse(): Promise<Worker> {
  const parent = await (storageFailed ? freshFrame() : thisPage());
  const worker = new parent.Worker(houseScript, { name: 'house' });
  let discarded = false;
  // All that it knew is in storage, so the next question can start another. Its askers ask again.
  const discard = (why: 'storage' | 'broken') => {
    if (discarded) return;
    discarded = true;
    post(worker, { close: true });
    setTimeout(() => {
      worker.terminate();
      parent.remove();
    }, CLOSING_MS);
    [house, storageFailed] = [undefined, why === 'storage'];
    for (const { settle } of [...waiting.values()]) settle('silence');
  };
  worker.onerror = () => discard('broken');
  worker.onmessage = async ({ data }: MessageEvent<FromHouse>) => {
    if ('opened' in data) return erasure.opened(data.opened);
    if (discarded) return;
    if ('failed' in data) {
      // Storage that has never opened is forbidden, and the house's reply says so.
      if (data.failed === 'lost' || erasure.hasOpened) discard('storage');
      return;
    }
    if ('broken' in data) {
      console.error(`The house stopped: ${data.broken}`);
      return discard('broken');
    }
    const asker = waiting.get(data.id);
    if ('reply' in data) return asker?.settle(data.reply);
    const found = asker ? await runSearch(data.search, asker.signal) : null;
    post(worker, { id: data.id, found });
  };
  return worker;
}

function ask<Answer>(question: Question, asFile: boolean): Promise<Reply<Answer>> {
  const { method, path, query, body, headers, signal } = question;
  if (signal?.aborted) return Promise.resolve('silence');
  const id = ++lastId;
  return new Promise((resolve) => {
    const giveUp = () => settle('silence');
    const settle = (reply: Reply) => {
      waiting.delete(id);
      signal?.removeEventListener('abort', giveUp);
      resolve(reply as Reply<Answer>);
    };
    waiting.set(id, { settle, signal });
    signal?.addEventListener('abort', giveUp);
    // As text, since Svelte's proxies cannot be posted.
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    const message = { id, question: { method, path, query, body: sent, headers }, asFile };
    void (house ??= startHouse()).then((worker) => post(worker, message));
  });
}

function watchJackpot(watcher: JackpotWatcher): () => void {
  const stop = new AbortController();
  const news = new BroadcastChannel(JACKPOT_CHANNEL);
  const look = async () => {
    const { signal } = stop;
    const reply = await ask<Jackpot>({ method: 'GET', path: '/jackpot', signal }, false);
    if (signal.aborted) return;
    if (reply !== 'silence' && 'answer' in reply) return watcher.changed(reply.answer);
    if (reply === 'silence') watcher.dropped();
    setTimeout(look, REWATCH_MS);
  };
  news.onmessage = look;
  void look();
  return () => {
    stop.abort();
    news.close();
  };
}

/** A worker ends with its page. So what must outlast the page is noted, for the next one to ask. */
async function askEvenIfClosed(question: Question): Promise<Reply> {
  const { method, path, body } = question;
  lastWords.note({ method, path, body });
  const reply = await ask(question, false);
  lastWords.forget();
  return reply;
}

const unheard = lastWords.take();
/** Answered alone: the last words, or else the first `/me`, which the page needs before the rest. */
let first = unheard && ask(unheard, false);

export const door: Door = {
  onDevice: true,
  get storageFailed() {
    return storageFailed;
  },
  async send(question) {
    if (question.keepalive) return askEvenIfClosed(question);
    if (first) await first;
    const reply = ask(question, false);
    if (question.path === '/me') first ??= reply;
    return reply;
  },
  download: (question) => ask(question, true),
  watchJackpot,
};
