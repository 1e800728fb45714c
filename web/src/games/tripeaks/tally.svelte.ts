// A marathon's total. A cleared board's earnings are counted into it, one after another.
import { Tween } from 'svelte/motion';
import type { TriPeaksView } from '../../api';
import { play } from '../../sound';
import { motion } from '../../state/motion.svelte';
import type { Session } from '../../table/session.svelte';

/** What a board adds to its marathon: run points, and once it is cleared the two bonuses. */
const earnings = ({ points, marathon }: TriPeaksView) => ({
  runs: points,
  stock: marathon?.bonus?.stock ?? 0,
  time: marathon?.bonus?.time ?? 0,
});

const PARTS = ['runs', 'stock', 'time'] as const;
type Part = (typeof PARTS)[number];

const PART_MS = 650;

export class Tally {
  readonly #session: Session<TriPeaksView>;
  /** How many of the parts are in. */
  readonly #progress = new Tween(0);
  begun = $state(false);

  constructor(session: Session<TriPeaksView>) {
    this.#session = session;
  }

  #sum(points: (part: Part) => number): number {
    const before = this.#session.view.marathon?.points ?? 0;
    return PARTS.reduce((sum, part) => sum + points(part), before);
  }

  /** With all that this board has earned. */
  get total(): number {
    return this.#sum((part) => earnings(this.#session.view)[part]);
  }

  /** As far as the count has come. */
  get counted(): number {
    return this.#sum((part) => this.of(part));
  }

  /** The table has counted the run points as they came, and never goes back on them. */
  get onTable(): number {
    return this.#sum((part) => (part === 'runs' ? this.#session.view.points : this.of(part)));
  }

  /** What has been counted of one part. */
  of(part: Part): number {
    const share = this.#instant ? 1 : this.#progress.current - PARTS.indexOf(part);
    const tens = (earnings(this.#session.view)[part] / 10) * Math.max(0, Math.min(1, share));
    return 10 * Math.round(tens);
  }

  get #instant(): boolean {
    return motion.off || this.#session.old || this.#session.view.status !== 'won';
  }

  /** Counts once, until `signal` aborts. */
  async count(signal: AbortSignal) {
    if (this.begun) return;
    this.begun = true;
    for (const [at, part] of PARTS.entries()) {
      const watched = !this.#instant && !signal.aborted && earnings(this.#session.view)[part] > 0;
      if (watched) play('money');
      await this.#progress.set(at + 1, { duration: watched ? motion.paced(PART_MS) : 0 });
    }
  }
}
