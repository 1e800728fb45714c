// What the page and its workers say to each other.
import type { Question, Reply } from '../api/door';
import type { StorageNews } from './transactions';

/** A search that the house wants run. `job` and its result are JSON that only Rust reads. */
export interface Search {
  name: string;
  job: string;
  /** The game whose network it needs, if it needs one. */
  network: string | null;
  /** Whether it may take seconds. */
  long: boolean;
}

export interface Asked extends Pick<Question, 'method' | 'path' | 'query' | 'headers'> {
  body: Blob | string | undefined;
}

/**
 * `id` names a question. A `found` of null is a search that failed or was stopped. `close` comes
 * before the worker is ended.
 */
export type ToHouse =
  | { id: number; question: Asked; asFile: boolean }
  | { id: number; found: string | null }
  | { close: true };

/** After `broken`, the worker can answer nothing more. */
export type FromHouse =
  { id: number; reply: Reply } | { id: number; search: Search } | { broken: string } | StorageNews;

export interface ToSearcher {
  name: string;
  job: string;
  network?: { game: string; weights: ArrayBuffer };
}

export type FromSearcher = { found: string; memoryBytes: number } | { broken: string };

/** The house of any tab posts here when it has changed the jackpot. */
export const JACKPOT_CHANNEL = 'jackpeak.site.jackpot';
