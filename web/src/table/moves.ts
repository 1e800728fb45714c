// Reads a move's text as "these pieces go there". Whether it is allowed is for the house to say.
import type { Kind, Stock } from './kind';
import { inPile, isColumn, isSuit, stackFrom, topOf, type Piece, type Pile } from './pieces';

export interface Journey<P> {
  pieces: P[];
  /** For a card that is only turned over, its own pile. */
  to: Pile;
  turns: boolean;
}

/** The card that a move names, if it names one. */
export const cardOf = (move: string): string | undefined => /^[^-]{2}(?=-|$)/.exec(move)?.[0];

/** Where a move of a card ends. */
export function destination(move: string): Pile {
  const to = move.slice(3);
  const pile = to === 'F' ? move.charAt(1) : to;
  return isSuit(pile) || isColumn(pile) ? pile : 'waste';
}

/** The text of the move of `card` to `pile`. Every foundation stands for the card's own. */
export function moveTo(card: string, pile: Pile): string {
  if (isSuit(pile)) return `${card}-F`;
  return isColumn(pile) ? `${card}-${pile}` : card;
}

/** Null for `undo`, for turning the waste over, and for a move of cards that are not there. */
export function journey<P extends Piece>(pieces: P[], move: string): Journey<P> | null {
  const card = cardOf(move);
  if (card) {
    const stack = stackFrom(pieces, card);
    return stack.length ? { pieces: stack, to: destination(move), turns: false } : null;
  }
  const from = move === 'draw' ? 'stock' : move.replace('flip-', '');
  const top = from === 'stock' || isColumn(from) ? topOf(pieces, from) : undefined;
  if (!top) return null;
  return { pieces: [top], to: from === 'stock' ? 'waste' : top.pile, turns: true };
}

/** The stock as it now is. Only `legal` knows of a pass limit, and it is empty unless play is open. */
export const stockNow = ({ stock }: Kind, legal: string[] | false | undefined): Stock =>
  legal && !legal.includes('draw') ? { ...stock, turnsOver: false } : stock;

/** Whether a draw would turn the waste over. */
export const turnsWasteOver = (pieces: Piece[], { turnsOver }: Stock) =>
  turnsOver && !topOf(pieces, 'stock') && !!topOf(pieces, 'waste');

function foreseeDraw(pieces: Piece[], stock: Stock): Piece[] {
  const over = turnsWasteOver(pieces, stock);
  const leaving = over ? inPile(pieces, 'waste') : inPile(pieces, 'stock').slice(-stock.draws);
  const height = inPile(pieces, 'waste').length;
  const arriving = leaving.map((_, at): Piece =>
    over
      ? { pile: 'stock', index: at, card: null, side: 'down' }
      : { pile: 'waste', index: height + at, card: null, side: 'turning' },
  );
  return [...pieces.filter((piece) => !leaving.includes(piece)), ...arriving];
}

/** The table as it will look if the house accepts `move`, so that cards can set off at once. */
export function foresee(pieces: Piece[], move: string, stock: Stock): Piece[] {
  if (move === 'draw') return foreseeDraw(pieces, stock);
  const trip = journey(pieces, move);
  if (!trip) return pieces;
  const staying = pieces.filter((piece) => !trip.pieces.includes(piece));
  const height = inPile(staying, trip.to).length;
  const arriving = trip.pieces.map((piece, at): Piece => {
    const side = piece.side === 'down' && trip.turns ? 'turning' : piece.side;
    return { ...piece, pile: trip.to, index: height + at, side };
  });
  return [...staying, ...arriving];
}
