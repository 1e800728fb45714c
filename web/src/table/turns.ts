import { abandoned, identity } from '../api';

type Task<T> = (signal: AbortSignal) => Promise<T>;

/** A game's requests go one at a time, so that the house hears them in the player's order. */
export class Turns {
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #wanted = new AbortController();
  /** The game is its player's, so nothing is asked about it once they have changed. */
  readonly #player = identity.signal;
  readonly #failed: (error: unknown) => void;

  constructor(failed: (error: unknown) => void) {
    this.#failed = failed;
  }

  get busy() {
    return this.#waiting > 0;
  }

  /** Aborts at the next `giveUp`. */
  get signal() {
    return this.#wanted.signal;
  }

  /** Runs `task` after those before it. Undefined if it failed or was given up. */
  take<T>(task: Task<T>, signal = this.signal): Promise<T | undefined> {
    this.#waiting++;
    const done = this.#last
      .then(() => (signal.aborted || this.#player.aborted ? undefined : task(signal)))
      .catch((error: unknown) => void (abandoned(error) || this.#failed(error)))
      .finally(() => this.#waiting--);
    this.#last = done;
    return done;
  }

  /** As `take`, for what the player has confirmed: it is never given up. */
  insist = <T>(task: Task<T>) => this.take(task, this.#player);

  /** Calls off all that has been asked so far. What is on its way may still arrive. */
  giveUp() {
    this.#wanted.abort();
    this.#wanted = new AbortController();
  }
}
