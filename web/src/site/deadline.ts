// A browser's storage may never answer. This gives up on silence, however long the whole work takes.

const TICK_MS = 250;

export class Overdue extends Error {}

export class Deadline {
  /** How long each answer may take. */
  patienceMs: number;
  #silentMs = 0;

  constructor(patienceMs: number) {
    this.patienceMs = patienceMs;
  }

  /** Call it at each answer. */
  heard = () => void (this.#silentMs = 0);

  /** `work`, unless the patience runs out between two answers. */
  watch<Result>(work: Promise<Result>): Promise<Result> {
    this.heard();
    return new Promise((resolve, reject) => {
      // Ticks are counted and the clock is not read, so that time spent asleep or busy is no silence.
      const ticks = setInterval(() => {
        this.#silentMs += TICK_MS;
        if (this.#silentMs < this.patienceMs) return;
        clearInterval(ticks);
        reject(new Overdue(`Storage has not answered for ${this.patienceMs} ms.`));
      }, TICK_MS);
      work.then(resolve, reject).finally(() => clearInterval(ticks));
    });
  }
}
