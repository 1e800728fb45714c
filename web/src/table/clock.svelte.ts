import type { View } from '../api';

/** The page's clock may stray this far from the house's before it is set right. */
const DRIFT_MS = 500;

/** The time played, run forward between the house's answers. */
export class Clock {
  /** The time played at the last answer: all that a player who loses touch is charged for. */
  heardMs = 0;
  /** `at` is by `performance.now()`, and null while the house's clock stands. */
  #set: { ms: number; at: number | null } = $state.raw({ ms: 0, at: null });
  /** One for each pause that the house has yet to answer. The latest is what shows. */
  #holds: { ms: number }[] = $state.raw([]);

  get held() {
    return this.#holds.length > 0;
  }

  get running() {
    return this.#set.at !== null && !this.held;
  }

  /** The time played at this moment. */
  read(): number {
    const { ms, at } = this.#set;
    return this.#holds.at(-1)?.ms ?? (at === null ? ms : ms + performance.now() - at);
  }

  set(view: View) {
    const ms = (this.heardMs = view.elapsed_ms);
    const waits = view.status !== 'playing' || ('out_of_moves' in view && view.out_of_moves);
    this.#set = { ms, at: waits ? null : performance.now() };
  }

  /** As `set`, but the digits do not jump for an answer that fits the time since `askedMs`. */
  correct(view: View, askedMs: number) {
    const ms = (this.heardMs = view.elapsed_ms);
    if (ms < askedMs - DRIFT_MS || ms > this.read() + DRIFT_MS) this.set(view);
  }

  /** Stands at `ms` until the returned function is called. */
  hold(ms = this.read()): () => void {
    const hold = { ms };
    this.#holds = [...this.#holds, hold];
    return () => (this.#holds = this.#holds.filter((it) => it !== hold));
  }
}
