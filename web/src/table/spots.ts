// The things that can be pressed. They lie where the cards will come to rest, never in flight.
import type { Game } from '../api';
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
import { COLUMNS, SUITS, inPile, isColumn, isSuit, type Pile } from './pieces';
import { capital, cardCount, peakPlaceName, pieceName, pileName, stockName } from './words';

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
}

function spotsOf(
  game: Game,
  layout: Layout,
  placed: Placed[],
  pile: Pile,
  legal: string[],
): Spot[] {
  const pieces = inPile(placed, pile);
  const slot = layout.slots.get(pile);
  const key = `${pile}:0`;
  const named = (...parts: (string | false)[]) => capital(parts.filter(Boolean).join(', '));
  const movable = ({ card }: Placed) =>
    legal.some((move) => move.slice(0, 2) === card) && 'can move';
  const held = (piece: Placed) => ({
    pile,
    piece,
    box: outline(placed, piece),
    card: piece.card ?? undefined,
  });

  if (pile === 'peaks') {
    return pieces.map((piece) => ({
      ...held(piece),
      key: `peaks:${piece.index}`,
      name: piece.card
        ? named(pieceName(piece), peakPlaceName(piece.index), movable(piece))
        : undefined,
    }));
  }
  if (!slot) return [];
  const top = pieces.at(-1);
  if (pile === 'stock') {
    return [
      { key, pile, piece: top, box: around([slot, ...pieces]), name: named(stockName(placed)) },
    ];
  }
  if (!top) return [{ key, pile, box: slot, name: named(pileName(pile), 'empty') }];
  if (!isColumn(pile)) {
    const card = game === 'vegas' ? held(top).card : undefined;
    return [{ ...held(top), key, card, name: named(pileName(pile), pieceName(top), movable(top)) }];
  }
  const down = pieces.filter(({ side }) => side === 'down').length;
  return pieces.map((piece) => {
    const depth = top.index - piece.index;
    const name = named(
      pileName(pile),
      pieceName(piece),
      depth > 0 && `under ${cardCount(depth)}`,
      down > 0 && piece.index === down && `over ${down} face down`,
      piece.side === 'down' ? 'can be turned' : movable(piece),
    );
    return {
      ...held(piece),
      key: `${pile}:${depth}`,
      name: piece.card || !depth ? name : undefined,
    };
  });
}

export function allSpots(game: Game, layout: Layout, placed: Placed[], legal: string[]): Spot[] {
  const piles: Pile[] = game === 'vegas' ? [...SUITS, ...COLUMNS] : ['peaks'];
  return (['stock', 'waste', ...piles] as const).flatMap((pile) =>
    spotsOf(game, layout, placed, pile, legal),
  );
}

/** The topmost spot at a point of the table. */
export const spotAt = (spots: Spot[], point: Point): Spot | undefined =>
  spots.findLast(({ box }) => overlap(box, { ...point, w: 1, h: 1 }) > 0);

/** The spot that the keyboard lands on in each pile, and on each uncovered card, in reading order. */
export function stops(spots: Spot[]): Spot[] {
  const band = ({ pile }: Spot) =>
    isColumn(pile) ? 2 : isSuit(pile) ? 1 : pile === 'peaks' ? -1 : 0;
  return spots
    .filter(({ name, key, pile }) => name && (pile === 'peaks' || key === `${pile}:0`))
    .sort((a, b) => band(a) - band(b) || (band(a) ? a.box.x - b.box.x : 0));
}

export const nearest = (spots: Spot[], box: Box): Spot | undefined =>
  spots.toSorted(
    (a, b) => distance(centre(a.box), centre(box)) - distance(centre(b.box), centre(box)),
  )[0];
