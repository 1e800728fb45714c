// The gestures that ask for every safe card to go up: a right click, and a long press on the felt.
import { distance, pointOf, type Point } from './geometry';
import type { Spot } from './spots';

/** What a game with foundations offers those gestures. */
export interface Sweeper {
  /** Sends the safe cards up, or says that there is none. */
  sweep(): void;
}

const LONG_PRESS_MS = 500;
const RIGHT_BUTTON = 2;
/** A finger that is held still wanders this far. */
const WANDER_PX = 10;

export class Sweep {
  #hold: { pointerId: number; from: Point; timer: ReturnType<typeof setTimeout> } | undefined;
  readonly #sweeper: () => Sweeper | undefined;

  constructor(sweeper: () => Sweeper | undefined) {
    this.#sweeper = sweeper;
  }

  /** `spot` is what was pressed, unless that was the felt. A tap on it is a tap, however slow. */
  down(event: PointerEvent, spot: Spot | undefined) {
    this.cancel();
    if (event.button === RIGHT_BUTTON) return this.#sweeper()?.sweep();
    if (event.pointerType === 'mouse' || spot) return;
    const timer = setTimeout(() => this.#sweeper()?.sweep(), LONG_PRESS_MS);
    this.#hold = { pointerId: event.pointerId, from: pointOf(event), timer };
  }

  move(event: PointerEvent) {
    const hold = this.#hold;
    if (hold?.pointerId === event.pointerId && distance(hold.from, pointOf(event)) > WANDER_PX)
      this.cancel();
  }

  cancel() {
    clearTimeout(this.#hold?.timer);
    this.#hold = undefined;
  }
}
