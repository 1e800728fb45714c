// What a press on a spot means, whichever device it came from.
import { settings } from '../state/settings.svelte';
import { anyOf, paragraph, t } from '../text';
import { voice } from '../ui/voice.svelte';
import { around, overlap, type Box, type Layout, type Placed, type Point } from './geometry';
import type { Kind } from './kind';
import { cardOf, destination, moveTo } from './moves';
import { inPile, isColumn, isSuit, stackFrom, topOf, type Pile } from './pieces';
import type { Playable } from './playable.svelte';
import type { Spot } from './spots';
import { pileName, readPile } from './words';

interface TableState {
  /** None before the first deal. */
  readonly session: Playable | undefined;
  readonly kind: Kind;
  readonly layout: Layout;
  readonly placed: Placed[];
  readonly spots: Spot[];
}

/** A dropped card counts for a pile if this share of it lies over the pile. */
const LEAST_OVERLAP = 0.06;

export class Hand {
  /** How far a pointer has carried the held card. Null if it was picked up by a key or a tap. */
  carriedBy: Point | null = $state.raw(null);
  #held: { card: string; pile: Pile } | null = $state.raw(null);
  readonly table: TableState;

  constructor(table: TableState) {
    this.table = table;
  }

  /** The card in hand. It falls from the hand if the game moves it, or stops. */
  readonly card: string | null = $derived.by(() => {
    const { table } = this;
    const held = this.#held;
    const there =
      held && table.spots.some(({ card, pile }) => card === held.card && pile === held.pile);
    return there && table.session?.open ? held.card : null;
  });

  /** The card in hand, and those on it. */
  readonly cards: string[] = $derived.by(() =>
    this.card ? stackFrom(this.table.placed, this.card).flatMap(({ card }) => card ?? []) : [],
  );

  /** The piles that take the card in hand. */
  readonly targets: Pile[] = $derived.by(() => {
    const legal = this.table.session?.view.legal ?? [];
    return legal.filter((move) => cardOf(move) === this.card).map(destination);
  });

  /** Whether a tap here turns a pile's face-down card. */
  canTurn({ pile, piece }: Spot): boolean {
    return isColumn(pile) && piece?.side === 'down' && piece === topOf(this.table.placed, pile);
  }

  /** A pointer's tap. It is a `tap`, unless the player wants to choose each card's place. */
  touch(spot: Spot): boolean {
    const { session } = this.table;
    if (!settings.tapToPlace || !session?.open || spot.loose) return this.tap(spot);
    if (this.#changesMind(spot)) this.release();
    if (this.card || !spot.card) return this.tap(spot);
    this.lift(spot);
    return false;
  }

  /** Whether a `touch` has picked up the card at this spot, and a click would move it. */
  chose({ card, pile }: Spot): boolean {
    return settings.tapToPlace && card === this.card && !isSuit(pile);
  }

  /** Sends the card in hand where a click would. */
  playHeld(): true {
    const { card } = this;
    this.release();
    if (card) this.table.session?.play({ click: card });
    return true;
  }

  /** Whether this spot is no place for the card in hand, but has a move of its own. */
  #changesMind(spot: Spot): boolean {
    const { session } = this.table;
    if (!session?.idle || spot.card === this.card || this.#takes(spot.pile)) return false;
    return this.canTurn(spot) || session.view.legal.some((it) => cardOf(it) === (spot.card ?? ''));
  }

  #takes = (pile: Pile) => this.targets.includes(destination(moveTo(this.card ?? '', pile)));

  /** Does what a click does. True if that may have changed what lies at the spot. */
  tap(spot: Spot): boolean {
    const { session, placed } = this.table;
    const { pile, piece, card } = spot;
    if (!session?.open) return false;
    if (this.card && pile !== 'stock') return this.putOn(pile);
    this.release();
    if (spot.turnsOver) session.play({ move: 'draw' });
    else if (!piece)
      voice.announce(pile === 'stock' ? readPile(placed, pile) : t('table-read-empty', { pile }));
    else if (pile === 'stock') session.play({ move: 'draw' });
    else if (piece.side === 'down') {
      if (this.canTurn(spot)) session.play({ move: `flip-${pile}` });
      else session.refuse([piece], t('table-covered'));
    }
    // A click never takes a card off a foundation, but it picks one up, so no move needs a drag.
    else if (isSuit(pile)) this.lift(spot);
    else if (card) session.play({ click: card });
    return piece !== undefined || !!spot.turnsOver;
  }

  /** Picks a card up, to be put down by a second key or tap. */
  lift({ card, pile, piece }: Spot) {
    if (!card || !piece) return;
    this.#held = { card, pile };
    if (this.targets.length || !this.table.session?.idle) {
      const piles = anyOf(this.targets.map(pileName));
      voice.announce(
        paragraph(t('table-holding', { card }), piles && t('table-can-go-to', { piles })),
      );
    } else {
      this.release();
      this.table.session.refuse([piece], t('table-nowhere', { card }));
    }
  }

  /** Puts the card in hand on `pile`. On its own pile, that is a change of mind. */
  putOn(pile: Pile): boolean {
    const held = this.card && this.#held;
    this.release();
    if (!held) return false;
    const takesNothing =
      pile === 'stock' || (pile === 'waste' && this.table.kind.waste === 'source');
    if (pile === held.pile || takesNothing) {
      voice.announce(t('table-put-back'));
      return false;
    }
    this.table.session?.play({ move: moveTo(held.card, pile) });
    return true;
  }

  grab({ card, pile }: Spot) {
    if (card) this.#held = { card, pile };
  }

  /** Lets a carried card go, on the legal pile that it touches most, else on any. */
  drop(): boolean {
    const { layout, placed } = this.table;
    const [piece] = this.card ? stackFrom(placed, this.card) : [];
    const by = this.carriedBy;
    if (!piece?.card || !by) return this.release();
    const box = { ...piece, x: piece.x + by.x, y: piece.y + by.y };
    const touched = [...layout.slots.keys()]
      .map((pile) => ({ pile, area: overlap(box, this.#catchment(pile)) }))
      .filter(({ area }) => area > LEAST_OVERLAP * box.w * box.h)
      .sort((a, b) => b.area - a.area)
      .map(({ pile }) => pile);
    const [most] = touched;
    if (!most || most === piece.pile) return this.release();
    return this.putOn(touched.find(this.#takes) ?? most);
  }

  release(): false {
    this.#held = this.carriedBy = null;
    return false;
  }

  /** All that counts as `pile` for a drop: a column's whole length, and the waste's surroundings. */
  #catchment(pile: Pile): Box {
    const { layout, placed, kind } = this.table;
    const slot = layout.slots.get(pile);
    const box = around([...(slot ? [slot] : []), ...inPile(placed, pile)]);
    if (isColumn(pile)) return { ...box, h: box.h + 4 * layout.card.h };
    if (pile !== 'waste' || kind.waste === 'source') return box;
    return { x: box.x - box.w, y: box.y - box.h / 8, w: box.w * 3, h: box.h * 2 };
  }
}
