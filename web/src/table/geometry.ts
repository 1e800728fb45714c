import { inPile, isColumn, type Piece, type Pile } from './pieces';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  w: number;
  h: number;
}

export type Box = Point & Size;

/** Height over width of a card. */
export const CARD_RATIO = 1.4;

export interface Place extends Box {
  /** Wholly under other cards, and so not drawn. */
  buried?: boolean;
  /** The shares of its width and height that the next card of a fan leaves in view. */
  shown?: Size;
  /** In degrees. */
  angle?: number;
  /** Its order among the cards, where that is not the order in which they moved. */
  layer?: number;
}

export type Placed = Piece & Place;

/** How much of the table's top and bottom is under notices. */
export interface Covered {
  top: number;
  bottom: number;
}

export const UNCOVERED: Covered = { top: 0, bottom: 0 };

export interface Layout {
  card: Size;
  /** Where each pile's first card lies. */
  slots: Map<Pile, Box>;
  /** How much of the table's foot the stock takes, which notices must stay above. */
  foot?: number;
  /** A yellow button that draws. */
  arrow?: Box;
  /** Where `piece` lies, given all of its `pile`, bottom first. It keeps out from under notices. */
  place(piece: Piece, pile: Piece[], covered: Covered): Place;
}

export function arrange(layout: Layout, pieces: Piece[], covered = UNCOVERED): Placed[] {
  return [...new Set(pieces.map(({ pile }) => pile))].flatMap((name) => {
    const pile = inPile(pieces, name);
    return pile.map((piece) => ({ ...piece, ...layout.place(piece, pile, covered) }));
  });
}

export const clamp = (value: number, low: number, high: number) =>
  Math.max(low, Math.min(value, high));

export const cardSize = (width: number): Size => {
  const w = Math.max(1, Math.floor(width));
  return { w, h: w * CARD_RATIO };
};

export const centre = ({ x, y, w, h }: Box): Point => ({ x: x + w / 2, y: y + h / 2 });

export const pointOf = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** The smallest box around all of `boxes`. */
export function around(boxes: Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const w = Math.max(...boxes.map((box) => box.x + box.w)) - x;
  return { x, y, w, h: Math.max(...boxes.map((box) => box.y + box.h)) - y };
}

/** The area that two boxes share. */
export function overlap(a: Box, b: Box): number {
  const w = Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x);
  const h = Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y);
  return Math.max(0, w) * Math.max(0, h);
}

/** What a player sees as `piece`: with the cards that it carries, less what its neighbour hides. */
export function outline(placed: Placed[], piece: Placed): Box {
  const later = inPile(placed, piece.pile).filter(({ index }) => index > piece.index);
  if (isColumn(piece.pile)) return around([piece, ...later]);
  const beside = later.find((it) => it.y === piece.y && (it.layer ?? 0) >= (piece.layer ?? 0));
  return { ...around([piece]), w: Math.min(piece.w, beside ? beside.x - piece.x : Infinity) };
}

/** Where a card sent to `pile` would land on: its top card, or its empty slot. */
export const landing = (layout: Layout, placed: Placed[], pile: Pile): Box | undefined =>
  inPile(placed, pile).at(-1) ?? layout.slots.get(pile);

/** The winner's flourish: every card in one ring, as wide as the table. */
export function wheel(placed: Placed[], card: Size, size: Size): Placed[] {
  const rx = size.w / 2 - card.h * 0.55;
  const ry = Math.min(size.h / 2 - card.h * 0.55, rx * 1.6);
  return placed.map((piece, at) => {
    const turn = (at / placed.length) * 2 * Math.PI;
    const x = size.w / 2 + Math.min(rx, ry * 1.6) * Math.sin(turn) - card.w / 2;
    const y = size.h / 2 - ry * Math.cos(turn) - card.h / 2;
    return {
      ...piece,
      ...card,
      x,
      y,
      angle: (turn * 180) / Math.PI,
      layer: at,
      buried: false,
      shown: undefined,
    };
  });
}
