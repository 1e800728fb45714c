import { connection } from './connection.svelte';
import type { Problem } from './types';

export const API = '/api/v1';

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

export interface Options {
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  keepalive?: boolean;
  /** Set for a request that is not safe to repeat. */
  once?: boolean;
}

type Outcome = { answer: unknown } | { problem: Problem } | 'unreachable';

async function attempt(method: string, path: string, options: Options): Promise<Outcome> {
  // `AbortSignal.any` would do this, but Safari has had it only since 17.4.
  const stop = new AbortController();
  const abort = () => stop.abort();
  const timeout = setTimeout(abort, ATTEMPT_TIMEOUT_MS);
  options.signal?.addEventListener('abort', abort);
  const json = options.body === undefined ? undefined : { 'content-type': 'application/json' };
  try {
    options.signal?.throwIfAborted();
    const response = await fetch(API + path, {
      method,
      headers: { ...json, ...options.headers },
      body: JSON.stringify(options.body),
      keepalive: options.keepalive,
      signal: stop.signal,
    });
    if (response.status === 204) return { answer: undefined };
    // A proxy's error page is not JSON, and so counts as no answer.
    const body: unknown = await response.json();
    return response.ok ? { answer: body } : { problem: body as Problem };
  } catch {
    options.signal?.throwIfAborted();
    return 'unreachable';
  } finally {
    clearTimeout(timeout);
    options.signal?.removeEventListener('abort', abort);
  }
}

let joining: Promise<unknown> | undefined;

/** Becomes a guest. Requests refused together share one guest. */
function join(): Promise<unknown> {
  joining ??= request('POST', '/players', { body: {} }).finally(() => (joining = undefined));
  return joining;
}

/** Sends a request, again and again while the server is out of reach, until `signal` aborts. */
export async function request<T>(method: string, path: string, options: Options = {}): Promise<T> {
  let joined = false;
  let refusals = 0;
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(wait * 2, LONGEST_WAIT_MS)) {
    const outcome = await attempt(method, path, options);
    if (outcome === 'unreachable') {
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
