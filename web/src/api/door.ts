// The one seam between the page and the house. `#door` in package.json says which door is built in.
import type { Jackpot, Problem } from './types';

export interface Question {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** A route of docs/interface.md, such as `/games`, with no prefix and no query. */
  path: string;
  query?: Record<string, string>;
  /** A Blob goes as its bytes, and anything else as JSON. */
  body?: unknown;
  /** Names are in lower case. */
  headers?: Record<string, string>;
  /** Stops the wait. The house may still do what it was asked. */
  signal?: AbortSignal;
  /** Asks that it be sent even if the page closes. */
  keepalive?: boolean;
}

/** After `silence`, the house may or may not have done what it was asked. */
export type Reply<Answer = unknown> = { answer: Answer } | { problem: Problem } | 'silence';

export interface JackpotWatcher {
  /** Called with the jackpot as it stands, and again at each change. */
  changed(jackpot: Jackpot): void;
  /** The news has stopped, so the house may be gone. The door goes on trying. */
  dropped(): void;
}

/** A door makes one attempt and never rejects. Waiting and trying again are the caller's. */
export interface Door {
  /** No link lies behind it. It keeps its own deadlines, so its answers are waited for. */
  onDevice?: true;
  /** The last silence came of the browser's storage. */
  readonly storageFailed?: boolean;
  send(question: Question): Promise<Reply>;
  /** As `send`, for a route whose answer is a file. */
  download(question: Question): Promise<Reply<Blob>>;
  /** Watches until the returned function is called. */
  watchJackpot(watcher: JackpotWatcher): () => void;
}
