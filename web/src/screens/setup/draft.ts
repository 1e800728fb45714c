// A table that is being described, as its 52 pieces. Whether it is possible is for the house to say.
import type { Described, Game } from '../../api';
import { KINDS } from '../../games/kinds';
import { liesOver, PEAK_PLACES } from '../../games/tripeaks/layout';
import { COLUMNS, inPile, isSuit, RANKS, sameSlot, SUITS, type Look } from '../../table/pieces';
import {
  backs,
  DECK_SIZE,
  faces,
  foundation,
  look,
  stack,
  unknown,
  UNKNOWN,
} from '../../table/pieces';
import type { Column, Piece, Pile, Suit } from '../../table/pieces';

/** Where a card lies. */
export type Place = Pick<Piece, 'pile' | 'index'>;

const DEALT_STOCK = 24;

export const hasPeaks = (game: Game) => KINDS[game].piles.includes('peaks');
export const isFaceUp = ({ side }: Piece) => side === 'up';
export const at = <P extends Piece>(pieces: P[], place: Place) =>
  pieces.find((piece) => sameSlot(piece, place));

function peaks(places: (string | null)[]): Piece[] {
  const isOpen = (index: number) => !places.some((word, over) => word && liesOver(over, index));
  return places.flatMap((word, index) =>
    word ? [{ pile: 'peaks' as const, index, ...look(word, isOpen(index)) }] : [],
  );
}

export function piecesFrom(table: Described): Piece[] {
  const laid =
    'peaks' in table
      ? peaks(table.peaks)
      : [
          ...SUITS.flatMap((suit) => foundation(suit, table.foundations[suit] ?? 0)),
          ...COLUMNS.flatMap((column, index) => {
            const { down = [], up = [] } = table.tableau[index] ?? {};
            return stack(column, [...backs(down), ...faces(up)]);
          }),
        ];
  const stock = stack('stock', backs(table.stock.toReversed()));
  return [...stock, ...stack('waste', faces(table.waste)), ...laid];
}

const words = (pieces: Piece[]) => pieces.map(({ card }) => card ?? UNKNOWN);

function placesOf(pieces: Piece[]) {
  return PEAK_PLACES.map((_, index) => {
    const piece = at(pieces, { pile: 'peaks', index });
    return piece ? (piece.card ?? UNKNOWN) : null;
  });
}

/** Somebody who names all that is left of the stock and waste has been through them, if they may be. */
function hasBeenThrough(game: Game, pieces: Piece[]) {
  const [stock, waste] = [inPile(pieces, 'stock'), inPile(pieces, 'waste')];
  const allNamed = [...stock, ...waste].every(({ card }) => card);
  return KINDS[game].stock.turnsOver && allNamed && stock.length < DEALT_STOCK;
}

/** Pieces do not say how often the waste was turned over. */
export function describe(
  game: Game,
  pieces: Piece[],
  turnovers = Number(hasBeenThrough(game, pieces)),
): Described {
  const [stock, waste] = [words(inPile(pieces, 'stock')).reverse(), words(inPile(pieces, 'waste'))];
  if (hasPeaks(game)) return { peaks: placesOf(pieces), waste, stock };
  const tableau = COLUMNS.map((column) => {
    const pile = inPile(pieces, column);
    return { down: words(pile.filter((it) => !isFaceUp(it))), up: words(pile.filter(isFaceUp)) };
  });
  const [C = 0, D = 0, H = 0, S = 0] = SUITS.map((suit) => inPile(pieces, suit).length);
  return { tableau, foundations: { C, D, H, S }, waste, stock, turnovers };
}

/** As dealt, with no card named. */
export function blank(game: Game): Piece[] {
  if (hasPeaks(game))
    return piecesFrom({ peaks: unknown(28), waste: unknown(1), stock: unknown(23) });
  const tableau = COLUMNS.map((_, down) => ({ down: unknown(down), up: unknown(1) }));
  const foundations = { C: 0, D: 0, H: 0, S: 0 };
  return piecesFrom({ tableau, foundations, waste: [], stock: unknown(DEALT_STOCK) });
}

/** As the cards are drawn: one with no name shows its back. Unless `peeking`, so does one that is face down. */
export const asDrawn = (pieces: Piece[], peeking = false): Piece[] =>
  pieces.map((piece) =>
    piece.card && (peeking || isFaceUp(piece)) ? piece : { ...piece, card: null, side: 'down' },
  );

export const named = (pieces: Piece[], place: Place, card: string | null): Piece[] =>
  pieces.map((piece) =>
    sameSlot(piece, place) ? { ...piece, ...look(card, isFaceUp(piece)) } : piece,
  );

/** A pile's cards in the order that a person would read them out. */
export function inReadingOrder(pieces: Piece[], pile: Pile): Piece[] {
  const all = inPile(pieces, pile);
  return pile === 'stock' ? all.reverse() : all;
}

/** The cards with no name: those that a player can see, or else those that they cannot. */
export function unnamed(game: Game, pieces: Piece[], inSight: boolean): Piece[] {
  const top = inPile(pieces, 'waste').at(-1);
  const shows = (piece: Piece) => (piece.pile === 'waste' ? piece === top : isFaceUp(piece));
  // The cards under the top of TriPeaks' waste never come back.
  const matters = (piece: Piece) => !hasPeaks(game) || piece.pile !== 'waste' || piece === top;
  return ([...KINDS[game].piles, 'waste', 'stock'] as const)
    .flatMap((pile) => inReadingOrder(pieces, pile))
    .filter((piece) => !piece.card && shows(piece) === inSight && matters(piece));
}

/** The card to ask for once `done` has been named: the next that is as much in sight as it was. */
export function nextToName(game: Game, before: Piece[], done: Place): Place | undefined {
  const blanked = named(before, done, null);
  const lists = [true, false].map((inSight) => unnamed(game, blanked, inSight));
  const list = lists.find((pieces) => at(pieces, done)) ?? [];
  const index = list.findIndex((piece) => at([piece], done));
  return [...list.slice(index + 1), ...list.slice(0, index)][0];
}

const withPile = (pieces: Piece[], pile: Pile, looks: Look[]) => [
  ...pieces.filter((piece) => piece.pile !== pile),
  ...stack(pile, looks),
];

/**
 * Makes the table up to 52 cards, or down to them, with unnamed cards of the waste or the stock. It is
 * the waste once the player has put some there. Gives nothing if there are too few to spare.
 */
function balanced(game: Game, pieces: Piece[]): Piece[] | undefined {
  const [waste, stock]: [Look[], Look[]] = [inPile(pieces, 'waste'), inPile(pieces, 'stock')];
  const spareInWaste = () => waste.slice(0, -1).findIndex(({ card }) => !card);
  for (let count = pieces.length; count < DECK_SIZE; count++) {
    if (hasPeaks(game) || spareInWaste() >= 0) waste.unshift(look(null, true));
    else stock.unshift(look(null, false));
  }
  for (let count = pieces.length; count > DECK_SIZE; count--) {
    const [pile, spare] =
      spareInWaste() >= 0 ? [waste, spareInWaste()] : [stock, stock.findIndex(({ card }) => !card)];
    if (spare < 0) return;
    pile.splice(spare, 1);
  }
  return withPile(withPile(pieces, 'waste', waste), 'stock', stock);
}

/** A count that the player can change. `to` gives nothing where the picture cannot show that many. */
export interface Count {
  of: 'down' | 'up' | 'foundation' | 'stock';
  value: number;
  to(value: number): Piece[] | undefined;
}

function columnCounts(game: Game, pieces: Piece[], column: Column): Count[] {
  const all = inPile(pieces, column);
  const [down, up] = [all.filter((it) => !isFaceUp(it)), all.filter(isFaceUp)];
  const sized = (looks: Look[], length: number, up: boolean) =>
    Array.from({ length }, (_, index) => looks[index] ?? look(null, up));
  const laid = (downs: number, ups: number) =>
    Math.min(downs, ups) < 0 || ups > RANKS.length
      ? undefined
      : balanced(
          game,
          withPile(pieces, column, [...sized(down, downs, false), ...sized(up, ups, true)]),
        );
  return [
    { of: 'down', value: down.length, to: (value) => laid(value, up.length) },
    { of: 'up', value: up.length, to: (value) => laid(down.length, value) },
  ];
}

export const withFoundation = (game: Game, pieces: Piece[], suit: Suit, height: number) =>
  height < 0 || height > RANKS.length
    ? undefined
    : balanced(game, withPile(pieces, suit, foundation(suit, height)));

/** Cards pass between the stock and the bottom of the waste, whose top stays as it is. */
function withStock(game: Game, pieces: Piece[], length: number): Piece[] | undefined {
  const [stock, waste] = [inPile(pieces, 'stock'), inPile(pieces, 'waste')];
  const all = [...stock, ...waste].map(({ card }) => card ?? UNKNOWN);
  if (length < 0 || length > all.length - Number(hasPeaks(game))) return;
  const stocked = withPile(pieces, 'stock', backs(all.slice(0, length)));
  return withPile(stocked, 'waste', faces(all.slice(length)));
}

export function countsOf(game: Game, pieces: Piece[], pile: Pile): Count[] {
  if (pile === 'peaks') return [];
  if (pile === 'stock' || pile === 'waste') {
    const value = inPile(pieces, 'stock').length;
    return [{ of: 'stock', value, to: (length) => withStock(game, pieces, length) }];
  }
  if (!isSuit(pile)) return columnCounts(game, pieces, pile);
  const value = inPile(pieces, pile).length;
  return [{ of: 'foundation', value, to: (to) => withFoundation(game, pieces, pile, to) }];
}

/** Takes a card off the peaks with all that lie over it, or puts one back with all that it lies over. */
export function withPeak(game: Game, pieces: Piece[], index: number, gone: boolean) {
  const places = placesOf(pieces).map((word, other) => {
    const goesToo = other === index || (gone ? liesOver(other, index) : liesOver(index, other));
    return !goesToo ? word : gone ? null : (word ?? UNKNOWN);
  });
  return balanced(game, [...pieces.filter(({ pile }) => pile !== 'peaks'), ...peaks(places)]);
}

/** Whether something that was stored is a whole draft. */
export function isDraft(game: Game, stored: unknown): stored is Piece[] {
  const piles: unknown[] = ['stock', 'waste', ...KINDS[game].piles];
  const isPiece = ({ pile, index, card, side }: Partial<Piece>) =>
    piles.includes(pile) &&
    Number.isInteger(index) &&
    (card === null || /^[2-9ATJQK][CDHS]$/.test(String(card))) &&
    (side === 'up' || side === 'down' || side === 'peek');
  return (
    Array.isArray(stored) &&
    stored.length === DECK_SIZE &&
    stored.every((it) => isPiece(Object(it)))
  );
}
