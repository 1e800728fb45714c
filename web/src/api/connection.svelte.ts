// Whether the page is in touch with the house. A slow answer proves nothing, since a search takes
// its time, so in doubt the page asks a question that is always quick, and goes by that.
import { door } from '#door';
import { sleep, until } from './waiting';

/** How long a request waits before it raises a doubt. */
const DOUBT_MS = 1_000;
/** How long the quick question then has. */
const PATIENCE_MS = 1_400;
/** A page that was busy or asleep may have the answer waiting behind its timers. */
const GRACE_MS = 100;
const PROBE_TIMEOUT_MS = 8_000;
const FIRST_WAIT_MS = 200;
const LONGEST_WAIT_MS = 1_000;

class Connection {
  /** The house cannot be reached, or some request keeps going unanswered. */
  lost = $state(false);
  /** On the site: it is the browser's storage that does not answer. */
  storageFailed = $state(false);

  #silent = false;
  #failing: object[] = [];
  #probing = false;
  #underWay = 0;
  #lastEndedAt = 0;
  #deadline: ReturnType<typeof setTimeout> | undefined;
  #waiting: (() => void)[] = [];
  #listeners: ((lost: boolean) => void)[] = [];

  /** Nothing at all is being answered. */
  get silent() {
    return this.#silent;
  }

  /** The house is this device, so lost touch means that its storage has failed. */
  get onDevice() {
    return !!door.onDevice;
  }

  /** How long it has been since any request was under way. */
  get quietMs() {
    return this.#underWay ? 0 : performance.now() - this.#lastEndedAt;
  }

  /** Counts a request as under way, with all its attempts. */
  counting<T>(request: Promise<T>): Promise<T> {
    this.#underWay++;
    return request.finally(() => {
      this.#underWay--;
      this.#lastEndedAt = performance.now();
    });
  }

  /** Calls `changed` each time that touch is lost or found, until the returned function is called. */
  listen(changed: (lost: boolean) => void): () => void {
    this.#listeners = [...this.#listeners, changed];
    return () => (this.#listeners = this.#listeners.filter((it) => it !== changed));
  }

  /** Finds out whether the house is there. Resolves when it is next heard from. */
  check(): Promise<void> {
    if (door.onDevice) return Promise.resolve();
    this.#deadline ??= setTimeout(() => {
      this.#deadline = setTimeout(() => this.#setSilent(true), GRACE_MS);
    }, PATIENCE_MS);
    const heard = new Promise<void>((resolve) => this.#waiting.push(resolve));
    if (!this.#probing) void this.#probe();
    return heard;
  }

  /** Keeps checking for as long as `work`, which needs the server, is slow. */
  watching<T>(work: Promise<T>): Promise<T> {
    const doubts = setInterval(() => this.#silent || void this.check(), DOUBT_MS);
    return work.finally(() => clearInterval(doubts));
  }

  heard() {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
    this.#setSilent(false);
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  /** While a request is failing, touch counts as lost, though others get through. */
  setFailing(request: object, failing: boolean) {
    this.#failing = [
      ...this.#failing.filter((it) => it !== request),
      ...(failing ? [request] : []),
    ];
    this.#update();
  }

  async #probe() {
    this.#probing = true;
    for (let wait = FIRST_WAIT_MS; this.#waiting.length; wait *= 2) {
      const reply = await until({ ms: PROBE_TIMEOUT_MS }, (signal) =>
        door.send({ method: 'GET', path: '/jackpot', signal }),
      );
      if (reply !== 'silence') this.heard();
      else if (this.#waiting.length) {
        this.#setSilent(true);
        await sleep(Math.min(wait, LONGEST_WAIT_MS));
      }
    }
    this.#probing = false;
  }

  #setSilent(silent: boolean) {
    this.#silent = silent;
    this.#update();
  }

  #update() {
    this.storageFailed = door.storageFailed ?? false;
    const lost = this.#silent || this.#failing.length > 0;
    if (lost === this.lost) return;
    this.lost = lost;
    for (const changed of this.#listeners) changed(lost);
  }
}

export const connection = new Connection();
