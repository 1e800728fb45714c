// The things that can be pressed. They lie where the cards will come to rest, never in flight.
import { t } from '../text';
import {
  around,
  centre,
  distance,
  outline,
  overlap,
  type Box,
  type Layout,
  type Placed,
  type Point,
} from './geometry';
import type { Kind } from './kind';
import { cardOf, stockNow, turnsWasteOver } from './moves';
import { inPile, isColumn, isSuit, type Pile } from './pieces';

export interface Spot {
  /** A pile's top keeps its key from card to card, so that focus stays on it. */
  key: string;
  pile: Pile;
  box: Box;
  /** None on an empty pile. */
  piece?: Placed;
  /** None for a covered card, which the keyboard passes over. */
  name?: string;
  /** The card that can be picked up here. */
  card?: string;
  /** An empty stock that takes the waste back when pressed. */
  turnsOver?: boolean;
  /** A card that lies by itself, in a pile that has no slot. */
  loose?: boolean;
}

function spotsOf(
  kind: Kind,
  layout: Layout,
  placed: Placed[],
  pile: Pile,
  legal: string[],
): Spot[] {
  const pieces = inPile(placed, pile);
  const slot = layout.slots.get(pile);
  const key = `${pile}:0`;
  const can = ({ card }: Placed) => (legal.some((move) => cardOf(move) === card) ? 'move' : null);
  const held = (piece: Placed) => ({
    pile,
    piece,
    box: outline(placed, piece),
    card: piece.card ?? undefined,
  });

  if (!slot) {
    return pieces.map((piece) => ({
      ...held(piece),
      key: `${pile}:${piece.index}`,
      loose: true,
      name: piece.card ? kind.nameLoose?.(piece, can(piece)) : undefined,
    }));
  }
  const top = pieces.at(-1);
  if (pile === 'stock') {
    const turnsOver = turnsWasteOver(placed, stockNow(kind, legal));
    return [
      {
        key,
        pile,
        piece: top,
        box: around([slot, ...pieces]),
        turnsOver,
        name: turnsOver
          ? t('table-spot-turn-over')
          : t('table-spot-stock', { count: pieces.length }),
      },
    ];
  }
  if (!top) return [{ key, pile, box: slot, name: t('table-spot-empty', { pile }) }];
  const down = pieces.filter(({ side }) => side === 'down').length;
  const name = (piece: Placed) =>
    t('table-spot-card', {
      pile,
      card: piece.card,
      under: top.index - piece.index,
      over: piece.index === down ? down : 0,
      can: piece.side === 'down' ? 'turn' : can(piece),
    });
  if (!isColumn(pile)) {
    const playedFrom = pile !== 'waste' || kind.waste === 'source';
    return [{ ...held(top), key, card: playedFrom ? held(top).card : undefined, name: name(top) }];
  }
  return pieces.map((piece) => ({
    ...held(piece),
    key: `${pile}:${top.index - piece.index}`,
    name: piece.card || piece === top ? name(piece) : undefined,
  }));
}

export function allSpots(kind: Kind, layout: Layout, placed: Placed[], legal: string[]): Spot[] {
  return (['stock', 'waste', ...kind.piles] as const).flatMap((pile) =>
    spotsOf(kind, layout, placed, pile, legal),
  );
}

/** The topmost spot at a point of the table. */
export const spotAt = (spots: Spot[], point: Point): Spot | undefined =>
  spots
    .filter(({ box }) => overlap(box, { ...point, w: 1, h: 1 }) > 0)
    .sort((a, b) => (a.piece?.layer ?? 0) - (b.piece?.layer ?? 0))
    .at(-1);

/** The spot that the keyboard lands on in each pile, and on each uncovered card, in reading order. */
export function stops(spots: Spot[]): Spot[] {
  const band = ({ pile, loose }: Spot) => (isColumn(pile) ? 2 : isSuit(pile) ? 1 : loose ? -1 : 0);
  return spots
    .filter(({ name, key, pile, loose }) => name && (loose || key === `${pile}:0`))
    .sort((a, b) => band(a) - band(b) || (band(a) ? a.box.x - b.box.x : 0));
}

export const nearest = (spots: Spot[], box: Box): Spot | undefined =>
  spots.toSorted(
    (a, b) => distance(centre(a.box), centre(box)) - distance(centre(b.box), centre(box)),
  )[0];
