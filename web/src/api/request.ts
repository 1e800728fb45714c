import { door } from '#door';
import { connection } from './connection.svelte';
import type { Question, Reply } from './door';

const ATTEMPT_TIMEOUT_MS = 20_000;
const FIRST_WAIT_MS = 200;
const LONGEST_WAIT_MS = 2_000;
/** Statuses that say "not now" rather than "no". */
const PASSING = [429, 502, 503, 504];
/** A server that keeps saying "not now" is believed, and its reason shown, after this many tries. */
const PASSING_TRIES = 5;

/** A refusal. `message` is a sentence for the player, and `code` is for the page. */
export class ApiError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export const refusedAs = (error: unknown, ...codes: string[]): boolean =>
  error instanceof ApiError && codes.includes(error.code);

/** The sentence to show for anything that a request threw. */
export const reason = (error: unknown): string =>
  error instanceof ApiError ? error.message : 'Something went wrong. Please try again.';

export interface Options extends Omit<Question, 'method' | 'path'> {
  /** Set for a request that is not safe to repeat. */
  once?: boolean;
  /** The answer is a Blob. */
  file?: boolean;
}

type Method = Question['method'];

async function attempt(method: Method, path: string, options: Options): Promise<Reply> {
  // `AbortSignal.any` would do this, but Safari has had it only since 17.4.
  const stop = new AbortController();
  const abort = () => stop.abort();
  const { query, body, headers, keepalive, signal } = options;
  signal?.throwIfAborted();
  const timeout = setTimeout(abort, ATTEMPT_TIMEOUT_MS);
  signal?.addEventListener('abort', abort);
  const question = { method, path, query, body, headers, keepalive, signal: stop.signal };
  const reply = await (options.file ? door.download(question) : door.send(question));
  clearTimeout(timeout);
  signal?.removeEventListener('abort', abort);
  signal?.throwIfAborted();
  return reply;
}

let joining: Promise<unknown> | undefined;

/** Becomes a guest. Requests refused together share one guest. */
function join(): Promise<unknown> {
  joining ??= request('POST', '/players', { body: {} }).finally(() => (joining = undefined));
  return joining;
}

/** Sends a request, again and again while the server is out of reach, until `signal` aborts. */
export async function request<T>(method: Method, path: string, options: Options = {}): Promise<T> {
  let joined = false;
  let refusals = 0;
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(wait * 2, LONGEST_WAIT_MS)) {
    const outcome = await attempt(method, path, options);
    if (outcome === 'silence') {
      if (options.once) throw new ApiError('unreachable', 'The server cannot be reached.');
      connection.lost = true;
    } else {
      connection.lost = false;
      if ('answer' in outcome) return outcome.answer as T;
      const { code, status, detail } = outcome.problem;
      if (code === 'no_player' && !joined) {
        joined = true;
        await join();
        continue;
      }
      const passing = PASSING.includes(status) && ++refusals < PASSING_TRIES;
      if (options.once || !passing) throw new ApiError(code, detail);
    }
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}
