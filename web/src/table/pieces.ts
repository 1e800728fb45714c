// Every game's table as one list of 52 pieces, which is all that the drawing code knows of them.
import type { Frame, TriPeaksTable, VegasTable } from '../api';

export const SUITS = ['C', 'D', 'H', 'S'] as const;
export type Suit = (typeof SUITS)[number];
export const COLUMNS = ['1', '2', '3', '4', '5', '6', '7'] as const;
export type Column = (typeof COLUMNS)[number];

/** A foundation is named by its suit, and a tableau pile by its number. */
export type Pile = 'stock' | 'waste' | 'peaks' | Suit | Column;

export interface Piece {
  pile: Pile;
  /** From the bottom of the pile; in the peaks, the place in deal order. */
  index: number;
  /** Null when the view does not say: face down, or buried in the waste. */
  card: string | null;
  /** `turning`: asked for, but not yet named by the house. `peek`: face down, shown by a review. */
  side: 'down' | 'turning' | 'up' | 'peek';
}

export const RANKS = 'A23456789TJQK';
const DECK_SIZE = 52;

export const isSuit = (pile: string): pile is Suit => SUITS.some((suit) => suit === pile);
export const isColumn = (pile: string): pile is Column => COLUMNS.some((it) => it === pile);

export const sameSlot = (a: Piece, b: Piece) => a.pile === b.pile && a.index === b.index;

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

type Look = Pick<Piece, 'card' | 'side'>;
const up = (card: string | null): Look => ({ card, side: 'up' });
const down = (card?: string): Look =>
  card ? { card, side: 'peek' } : { card: null, side: 'down' };
const times = (length: number, look: (index: number) => Look) =>
  Array.from({ length }, (_, index) => look(index));
const stack = (pile: Pile, looks: Look[]): Piece[] =>
  looks.map((look, index) => ({ pile, index, ...look }));

/** The whole deck in the stock: the table before a deal. */
export const DECK = stack(
  'stock',
  times(DECK_SIZE, () => down()),
);

function vegasPiles({ foundations, tableau }: VegasTable, hidden?: Frame['hidden']): Piece[] {
  return [
    ...SUITS.flatMap((suit) =>
      stack(
        suit,
        times(foundations[suit], (rank) => up(RANKS.charAt(rank) + suit)),
      ),
    ),
    ...COLUMNS.flatMap((column, at) => {
      const pile = tableau[at] ?? { down: 0, up: [] };
      const below = times(pile.down, (index) => down(hidden?.table[at]?.[index]));
      return stack(column, [...below, ...pile.up.map(up)]);
    }),
  ];
}

/** A view writes a card that may not be seen as `??`. */
const seen = (card: string, hidden?: string) => (card === '??' ? down(hidden) : up(card));

function peaks(table: TriPeaksTable, hidden?: Frame['hidden']): Piece[] {
  return table.peaks.flatMap((card, index) =>
    card === null
      ? []
      : [{ pile: 'peaks' as const, index, ...seen(card, hidden?.table[index]?.[0]) }],
  );
}

export function piecesOf(table: VegasTable | TriPeaksTable, hidden?: Frame['hidden']): Piece[] {
  const dealt = 'peaks' in table ? peaks(table, hidden) : vegasPiles(table, hidden);
  const stock = times(table.stock, (index) => down(hidden?.stock[table.stock - 1 - index]));
  const shown = [table.waste].flat().map((card) => seen(card));
  const buried = DECK_SIZE - dealt.length - stock.length - shown.length;
  const side = shown[0]?.side ?? 'up';
  const waste = [...times(buried, () => ({ card: null, side })), ...shown];
  return [...stack('stock', stock), ...stack('waste', waste), ...dealt];
}
