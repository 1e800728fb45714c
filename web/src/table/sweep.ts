// The gestures that ask for every safe card to go up: a right click, and a long press.
import { distance, pointOf, type Point } from './geometry';
import type { Spot } from './spots';

/** What a game with foundations offers those gestures. */
export interface Sweeper {
  /** There is a safe card. */
  readonly ready: boolean;
  /** Sends them up, or says that there is none. */
  sweep(): void;
}

const LONG_PRESS_MS = 500;
const RIGHT_BUTTON = 2;
/** A finger that is held still wanders this far. */
const WANDER_PX = 10;

interface Hold {
  pointerId: number;
  from: Point;
  since: number;
  /** None on a card, where the finger may yet begin a drag. */
  timer?: ReturnType<typeof setTimeout>;
  swept: boolean;
}

export class Sweep {
  #hold: Hold | undefined;
  readonly #sweeper: () => Sweeper | undefined;

  constructor(sweeper: () => Sweeper | undefined) {
    this.#sweeper = sweeper;
  }

  /** `spot` is what was pressed, unless that was the felt. */
  down(event: PointerEvent, spot: Spot | undefined) {
    this.cancel();
    if (event.button === RIGHT_BUTTON) return this.#sweeper()?.sweep();
    // A slow tap on the stock, or on a card that waits to be turned, is still a tap.
    const turns = spot?.pile === 'stock' || spot?.piece?.side === 'down';
    if (event.pointerType === 'mouse' || turns) return;
    const { pointerId, timeStamp: since } = event;
    const hold: Hold = (this.#hold = { pointerId, from: pointOf(event), since, swept: false });
    if (spot?.card) return;
    hold.timer = setTimeout(() => {
      hold.swept = true;
      this.#sweeper()?.sweep();
    }, LONG_PRESS_MS);
  }

  move(event: PointerEvent) {
    const hold = this.#hold;
    if (hold?.pointerId === event.pointerId && distance(hold.from, pointOf(event)) > WANDER_PX)
      this.cancel();
  }

  /** True if the press was spent on sending cards up, and so is no tap. */
  up(event: PointerEvent): boolean {
    const [hold, sweeper] = [this.#hold, this.#sweeper()];
    if (hold?.pointerId !== event.pointerId || !sweeper) return false;
    this.cancel();
    if (hold.swept) return true;
    if (event.timeStamp - hold.since < LONG_PRESS_MS || !sweeper.ready) return false;
    sweeper.sweep();
    return true;
  }

  cancel() {
    clearTimeout(this.#hold?.timer);
    this.#hold = undefined;
  }
}
