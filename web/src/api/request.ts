import { door } from '#door';
import { connection } from './connection.svelte';
import type { Question, Reply } from './door';
import { ApiError, NoCookies, refusedAs, Unreachable } from './errors';
import { identity } from './identity';
import type { Me } from './types';
import { sleep, unlessAborted, until } from './waiting';

/** An attempt is given this long, and each after it twice as long as the last. */
const QUICK_MS = 3_000;
const SLOW_MS = 60_000;
const ACCIDENT_MS = 1_000;
const FIRST_WAIT_MS = 200;
const LONGEST_WAIT_MS = 2_000;
/** Statuses that say "not now" rather than "no". */
const PASSING = [429, 503];
/** A house that keeps saying "not now" is believed, and its reason shown, after this many tries. */
const PASSING_TRIES = 5;

export interface Options extends Omit<Question, 'method' | 'path'> {
  /** It is not safe to repeat, or not worth it. */
  once?: boolean;
  /** It may rightly take long: it searches, hashes a password or reads every record. */
  slow?: boolean;
  /** The answer is a Blob. */
  file?: boolean;
  /** It is not asked as any one player, and so outlasts a change of player. */
  anybody?: boolean;
}

type Method = Question['method'];

async function attempt(question: Question, { file }: Options, ms: number): Promise<Reply> {
  const send = (signal?: AbortSignal) => door[file ? 'download' : 'send']({ ...question, signal });
  if (door.onDevice) return send(question.signal);
  return connection.watching(until({ signals: [question.signal], ms }, send));
}

let joining: Promise<Me> | undefined;

/** Makes a guest, and then asks who the page is, which shows whether the cookie was kept. */
async function becomeGuest(): Promise<Me> {
  if (identity.forgetful) throw new NoCookies();
  await request<Me>('POST', '/players', { body: {}, anybody: true });
  return request<Me>('GET', '/me', { anybody: true }).catch((error: unknown) => {
    if (!refusedAs(error, 'no_player')) throw error;
    identity.forgetful = true;
    throw new NoCookies();
  });
}

/** Becomes a guest: the only way in which the page does. Those who ask together share one. */
export function join(): Promise<Me> {
  joining ??= becomeGuest().finally(() => (joining = undefined));
  return joining;
}

async function persist(question: Question & { signal: AbortSignal }, options: Options) {
  const { signal } = question;
  const begun = performance.now();
  let [silences, refusals] = [0, 0];
  try {
    for (let wait = FIRST_WAIT_MS; ; wait = Math.min(wait * 2, LONGEST_WAIT_MS)) {
      // What is sent to a house that hangs may be done long after it was given up.
      if (connection.silent && !options.once) await unlessAborted(connection.check(), signal);
      const ms = options.slow ? SLOW_MS : Math.min(QUICK_MS * 2 ** silences, SLOW_MS);
      const reply = await attempt(question, options, ms);
      signal.throwIfAborted();
      if (reply === 'silence') {
        void connection.check();
        if (options.once) throw new Unreachable();
        // A lost answer that is soon made good is an accident, and the player need not hear of it.
        const overdue = performance.now() - begun > ACCIDENT_MS;
        // On the device, a late silence is a deadline that has passed.
        connection.setFailing(question, (++silences > 1 || !!door.onDevice) && overdue);
      } else {
        connection.heard();
        if ('answer' in reply) return reply.answer;
        const passing = PASSING.includes(reply.problem.status) && ++refusals < PASSING_TRIES;
        if (options.once || !passing) throw new ApiError(reply.problem, silences > 0);
      }
      await unlessAborted(sleep(wait), signal);
    }
  } finally {
    connection.setFailing(question, false);
  }
}

/** Asks until the house answers, the request's `signal` aborts, or the player changes. */
export async function request<T>(method: Method, path: string, options: Options = {}): Promise<T> {
  const { query, body, keepalive, anybody } = options;
  const player = anybody ? undefined : identity.id;
  const headers = { ...options.headers };
  if (player !== undefined) headers['jackpeak-player'] = String(player);

  return until(
    { signals: [options.signal, anybody ? undefined : identity.signal] },
    async (signal) => {
      const question = { method, path, query, body, headers, keepalive, signal };
      const ask = () => connection.counting(persist(question, options)) as Promise<T>;
      try {
        return await ask();
      } catch (error) {
        const code = error instanceof ApiError && !anybody && error.problem.code;
        // On a first visit the page is nobody yet, so it can be nobody else.
        if (code === 'no_player' && player === undefined)
          return unlessAborted(join(), signal).then(ask);
        if (code === 'no_player' || code === 'other_player') identity.doubted();
        throw error;
      }
    },
  );
}
