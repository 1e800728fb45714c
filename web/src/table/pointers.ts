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
/** A finger that comes down again sooner than this has bounced. */
const BOUNCE_MS = 110;

interface Press {
  spot: Spot;
  from: Point;
  furthest: number;
  time: number;
  /** However soon it follows the last tap, it is not that tap's echo. */
  aimed: boolean;
}

export class Pointers {
  /** By pointer id: two thumbs may be down at once, though only one can drag. */
  #presses = new Map<number, Press>();
  #dragging: Press | undefined;
  /** `spots` are the table's as they were before that release, and `downAt` is when its press began. */
  #lastUp = { time: -Infinity, downAt: Infinity, acted: false, spots: [] as Spot[] };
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
    if (!spot && !this.#dragging) this.#hand.release();
    if (!spot || event.button !== 0) return;
    const { pointerId, pointerType, timeStamp: time } = event;
    const byFinger = pointerType !== 'mouse';
    const aimed = byFinger && (this.#wasInView(onTable, spot) || this.#turnsNext(time, spot));
    this.#presses.set(pointerId, { spot, from: pointOf(event), furthest: 0, time, aimed });
  }

  move = (event: PointerEvent) => {
    this.#sweep.move(event);
    const press = this.#presses.get(event.pointerId);
    if (!press?.spot.card) return;
    press.furthest = Math.max(press.furthest, distance(press.from, pointOf(event)));
    // A hurried tap on a card's new place must not knock that card out of the hand.
    if (!this.#dragging && press.furthest > (this.#hand.card ? HURRIED_PX : DRIFT_PX)) {
      this.#dragging = press;
      this.#lag.begin();
      this.#hand.grab(press.spot);
    }
    if (this.#dragging !== press) return;
    this.#hand.carriedBy = { x: event.clientX - press.from.x, y: event.clientY - press.from.y };
  };

  up = (event: PointerEvent) => {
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
    this.#lastUp = { time: event.timeStamp, downAt: press?.time ?? Infinity, acted, spots };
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
    if (event.timeStamp - this.#lastUp.time > OWN_CLICK_MS) this.#hand.touch(spot);
  }

  /**
   * Whether this part of a loose card showed before the last tap. On a phone its neighbour is
   * nearer than a double tap strays, and a quick player means both.
   */
  #wasInView(point: Point, { loose, card }: Spot): boolean {
    return !!loose && !!card && spotAt(this.#lastUp.spots, point)?.card === card;
  }

  /** Whether this is the tap that turns a pile's card, which follows the one that uncovered it. */
  #turnsNext(time: number, spot: Spot): boolean {
    return this.#hand.canTurn(spot) && time - this.#lastUp.downAt >= BOUNCE_MS;
  }

  #tap({ spot, aimed }: Press): boolean {
    if (repeats.echo && this.#hand.chose(spot)) return this.#hand.playHeld();
    // The rest of a double click must not play what the first click laid bare, or dealt.
    const drawsAgain = spot.pile === 'stock' && this.#lastUp.spots.length > 0;
    if (repeats.echo && !aimed && this.#lastUp.acted && !drawsAgain) return true;
    const now = this.#hand.table.spots.find(({ key }) => key === spot.key);
    const same = now && (spot.pile === 'stock' || now.piece?.card === spot.piece?.card);
    return same ? this.#hand.touch(now) : false;
  }
}
