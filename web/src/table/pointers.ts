// Tells taps from drags, for mouse, pen and fingers alike.
import { play } from '../sound';
import { repeats } from '../ui/repeats';
import { distance, pointOf, type Point } from './geometry';
import type { Hand } from './hand.svelte';
import type { Lag } from './lag.svelte';
import { spotAt, type Spot } from './spots';
import type { Sweep } from './sweep';

/** A press that drifts less than this is a tap, and the card does not follow it. */
const DRIFT_PX = 8;
/** A drag that never went further than this was a hurried tap. */
const HURRIED_PX = 18;
/** A browser's own click follows the press that caused it within this time. */
const OWN_CLICK_MS = 700;

interface Press {
  spot: Spot;
  from: Point;
  furthest: number;
  /** A finger on a card that showed before the last tap, and so not that tap's echo. */
  aimed: boolean;
}

export class Pointers {
  /** By pointer id: two thumbs may be down at once, though only one can drag. */
  #presses = new Map<number, Press>();
  #dragging: Press | undefined;
  /** `spots` are the table's as they were before that release. */
  #lastUp = { time: -Infinity, acted: false, spots: [] as Spot[] };
  readonly #hand: Hand;
  readonly #lag: Lag;
  readonly #sweep: Sweep;

  constructor(hand: Hand, lag: Lag, sweep: Sweep) {
    this.#hand = hand;
    this.#lag = lag;
    this.#sweep = sweep;
  }

  /** `onTable` is the pressed point, from the table's corner. */
  down(event: PointerEvent, onTable: Point) {
    const spot = spotAt(this.#hand.table.spots, onTable);
    this.#sweep.down(event, spot);
    if (!spot || event.button !== 0) return;
    const aimed = event.pointerType !== 'mouse' && this.#wasInView(onTable, spot);
    this.#presses.set(event.pointerId, { spot, from: pointOf(event), furthest: 0, aimed });
  }

  move = (event: PointerEvent) => {
    this.#sweep.move(event);
    const press = this.#presses.get(event.pointerId);
    if (!press?.spot.card) return;
    press.furthest = Math.max(press.furthest, distance(press.from, pointOf(event)));
    if (!this.#dragging && press.furthest > DRIFT_PX) {
      this.#dragging = press;
      this.#lag.begin();
      this.#hand.grab(press.spot);
    }
    if (this.#dragging !== press) return;
    this.#hand.carriedBy = { x: event.clientX - press.from.x, y: event.clientY - press.from.y };
  };

  up = (event: PointerEvent) => {
    if (this.#sweep.up(event)) this.cancel(event);
    const press = this.#presses.get(event.pointerId);
    // A press off the table counts as having acted: it may have dealt, or closed a dialog.
    let acted = !press;
    const spots = press ? this.#hand.table.spots : [];
    if (press) this.#lag.begin();
    if (press && press === this.#dragging && press.furthest > HURRIED_PX) {
      if (!this.#hand.drop()) play('spring');
    } else if (press && (!this.#dragging || press === this.#dragging)) {
      if (this.#dragging) this.#hand.release();
      acted = this.#tap(press);
    }
    this.#lastUp = { time: event.timeStamp, acted, spots };
    this.cancel(event);
  };

  cancel = (event: PointerEvent) => {
    this.#sweep.cancel();
    if (this.#dragging && this.#dragging === this.#presses.get(event.pointerId)) {
      this.#dragging = undefined;
      this.#hand.release();
    }
    this.#presses.delete(event.pointerId);
  };

  /** A click that no press went before comes from a screen reader, a switch or voice control. */
  click(event: MouseEvent, spot: Spot) {
    if (event.timeStamp - this.#lastUp.time > OWN_CLICK_MS) this.#hand.tap(spot);
  }

  /**
   * Whether this part of a loose card showed before the last tap. On a phone its neighbour is
   * nearer than a double tap strays, and a quick player means both.
   */
  #wasInView(point: Point, { loose, card }: Spot): boolean {
    return !!loose && !!card && spotAt(this.#lastUp.spots, point)?.card === card;
  }

  #tap({ spot, aimed }: Press): boolean {
    // The rest of a double click must not play what the first click laid bare, or dealt.
    const drawsAgain = spot.pile === 'stock' && this.#lastUp.spots.length > 0;
    if (repeats.echo && !aimed && this.#lastUp.acted && !drawsAgain) return true;
    const now = this.#hand.table.spots.find(({ key }) => key === spot.key);
    const same = now && (spot.pile === 'stock' || now.piece?.card === spot.piece?.card);
    return same ? this.#hand.tap(now) : false;
  }
}
