import type { OtherLine } from './lines';

/** Another game of the deal on the review's table. It starts where it parts from the player's. */
export class Playback {
  /** How many of its moves have been made. */
  at = $state(0);
  playing = $state(false);
  readonly line: OtherLine;
  readonly last: number;

  constructor(line: OtherLine) {
    this.line = line;
    this.last = line.stops.length - 1;
    this.at = line.shared;
    this.playing = this.at < this.last;
  }

  /** A step by hand stops the play. */
  go(to: number) {
    this.playing = false;
    this.at = Math.max(0, Math.min(this.last, to));
  }

  advance() {
    this.go(this.at + 1);
    this.playing = this.at < this.last;
  }

  toggle() {
    if (this.at === this.last) this.at = this.line.shared < this.last ? this.line.shared : 0;
    this.playing = !this.playing && this.at < this.last;
  }
}
