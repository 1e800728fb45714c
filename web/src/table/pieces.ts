// Every game's table as one list of 52 pieces, which is all that the drawing code knows of them.
import type { Hidden, View } from '../api';

export const SUITS = ['C', 'D', 'H', 'S'] as const;
export type Suit = (typeof SUITS)[number];
export const COLUMNS = ['1', '2', '3', '4', '5', '6', '7'] as const;
export type Column = (typeof COLUMNS)[number];

/** A foundation is named by its suit, and a tableau pile by its number. */
export type Pile = 'stock' | 'waste' | 'peaks' | Suit | Column;

export interface Piece {
  pile: Pile;
  /** From the bottom of the pile; for a loose card, its place in deal order. */
  index: number;
  /** Null when the view does not say: face down, or buried in the waste. */
  card: string | null;
  /** `turning`: asked for, but not yet named by the house. `peek`: face down, shown by a review. */
  side: 'down' | 'turning' | 'up' | 'peek';
}

export const RANKS = 'A23456789TJQK';
export const DECK_SIZE = 52;

export const isSuit = (pile: string): pile is Suit => SUITS.some((suit) => suit === pile);
export const isColumn = (pile: string): pile is Column => COLUMNS.some((it) => it === pile);

export const sameSlot = (a: Piece, b: Pick<Piece, 'pile' | 'index'>) =>
  a.pile === b.pile && a.index === b.index;

/** The pieces of one pile, bottom first. */
export const inPile = <P extends Piece>(pieces: P[], pile: Pile): P[] =>
  pieces.filter((piece) => piece.pile === pile).sort((a, b) => a.index - b.index);

export const topOf = <P extends Piece>(pieces: P[], pile: Pile) => inPile(pieces, pile).at(-1);

/** The cards that show their faces. */
export const faceUp = (pieces: Piece[]): string[] =>
  pieces.flatMap(({ side, card }) => (side === 'up' && card) || []);

/** The piece of `card`, and those that travel with it. */
export function stackFrom<P extends Piece>(pieces: P[], card: string): P[] {
  const base = pieces.find((piece) => piece.card === card);
  if (!base) return [];
  return isColumn(base.pile) ? inPile(pieces, base.pile).slice(base.index) : [base];
}

export type Look = Pick<Piece, 'card' | 'side'>;

/** How the API writes a card that has not been seen. */
export const UNKNOWN = '??';

export function look(word: string | null, up: boolean): Look {
  const card = word === UNKNOWN ? null : word;
  return { card, side: up ? 'up' : card ? 'peek' : 'down' };
}

export const unknown = (length: number) => Array<string>(length).fill(UNKNOWN);
export const faces = (words: string[]) => words.map((word) => look(word, true));

/** `length` cards face down. Those in `words` are peeked at. */
export const backs = (words: string[] = [], length = words.length) =>
  unknown(length).map((word, at) => look(words[at] ?? word, false));

export const stack = (pile: Pile, looks: Look[]): Piece[] =>
  looks.map(({ card, side }, index) => ({ pile, index, card, side }));

export const foundation = (suit: Suit, height: number) =>
  stack(suit, faces([...RANKS.slice(0, height)].map((rank) => rank + suit)));

/** The whole deck in the stock: the table before a deal. */
export const DECK = stack('stock', backs([], DECK_SIZE));

/** A game's own piles, with the stock and the waste that make up the 52. */
export function withStockAndWaste(dealt: Piece[], table: View['table'], hidden?: Hidden): Piece[] {
  const stock = backs(hidden?.stock, table.stock).reverse();
  const shown = [table.waste].flat().map((card) => look(card, card !== UNKNOWN));
  const length = DECK_SIZE - dealt.length - stock.length - shown.length;
  const buried = Array.from({ length }, () => look(null, shown[0]?.side !== 'down'));
  return [...stack('stock', stock), ...stack('waste', [...buried, ...shown]), ...dealt];
}
