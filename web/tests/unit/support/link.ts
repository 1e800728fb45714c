import type { Door, JackpotWatcher, Question, Reply } from '../../../src/api/door';

const after = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** A door whose link can be slowed, cut or hung. A house that hangs hears everything in the end. */
export class Link implements Door {
  /** Set to stand for the site's door, whose silences are storage that failed. */
  onDevice?: true;
  /** Every question that set off, in order. */
  sent: Question[] = [];
  /** Questions that have set off and are yet to reach the house. */
  underWay = 0;
  delayMs: (question: Question) => number = () => 10;
  losesAnswer: (question: Question) => boolean = () => false;
  #state: 'up' | 'cut' | 'hung' = 'up';
  #held: (() => void)[] = [];
  #watchers = new Set<JackpotWatcher>();
  readonly #house: (question: Question) => Reply | Promise<Reply>;

  constructor(house: (question: Question) => Reply | Promise<Reply>) {
    this.#house = house;
  }

  get state() {
    return this.#state;
  }

  set state(state) {
    this.#state = state;
    if (state === 'cut') for (const watcher of this.#watchers) watcher.dropped();
    if (state !== 'hung') for (const release of this.#held.splice(0)) release();
  }

  /** Loses the next answer from a route that ends in `path`. */
  loseOnce(path: string) {
    let lost = false;
    this.losesAnswer = (question) => !lost && (lost = question.path.endsWith(path));
  }

  send(question: Question): Promise<Reply> {
    this.sent.push(question);
    return new Promise((resolve, reject) => {
      question.signal?.addEventListener('abort', () => resolve('silence'));
      this.#carry(question).then(resolve, reject);
    });
  }

  async #carry(question: Question): Promise<Reply> {
    this.underWay++;
    await after(1);
    if (this.#state === 'hung') await new Promise<void>((release) => this.#held.push(release));
    const reply = this.#state === 'cut' ? 'silence' : await this.#house(question);
    this.underWay--;
    await after(this.delayMs(question));
    return this.losesAnswer(question) ? 'silence' : reply;
  }

  download(): never {
    throw new Error('No test downloads through a Link.');
  }

  watchJackpot(watcher: JackpotWatcher) {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }
}
