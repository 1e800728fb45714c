// The table in words, for names and announcements.
import type { Game } from '../api';
import { count } from './count';
import { cardName, suitName } from '../text';
import { PEAK_PLACES } from './layout-tripeaks';
import { journey } from './moves';
import { COLUMNS, SUITS, inPile, isColumn, isSuit, topOf, type Piece, type Pile } from './pieces';

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const cardCount = (cards: number) => count(cards, 'card');
/** Each part that is not empty, as a sentence. */
export const sentences = (...parts: (string | false | null | undefined)[]) =>
  parts.flatMap((part) => (part ? `${capital(part)}.` : [])).join(' ');

export const pieceName = ({ card }: Piece) => (card ? cardName(card) : 'face-down card');
export const pieceNames = (pieces: Piece[]) => pieces.map(pieceName).join(', ');

export function pileName(pile: Pile): string {
  if (isSuit(pile)) return `${suitName(pile)} foundation`;
  return isColumn(pile) ? `pile ${pile}` : pile;
}

export function stockName(pieces: Piece[]): string {
  const { length } = inPile(pieces, 'stock');
  return `stock, ${length ? cardCount(length) : 'finished'}`;
}

/** Where a card of the peaks lies: the higher it is, the less it is worth to clear. */
export function peakPlaceName(index: number): string {
  const { row, across } = PEAK_PLACES[index] ?? { row: 0, across: 0 };
  const peak = across < 3 ? 'left' : across > 6 ? 'right' : 'middle';
  return `${peak} peak, ${['summit', 'second row', 'third row', 'bottom row'][row]}`;
}

const faceUp = (pieces: Piece[]) => pieces.filter(({ side, card }) => side === 'up' && card);

function readPile(pieces: Piece[], pile: Pile): string {
  const all = inPile(pieces, pile);
  const shown = faceUp(all).slice(isSuit(pile) ? -1 : 0);
  const down = isColumn(pile) ? all.length - shown.length : 0;
  const parts = [
    down && `${down} face down`,
    pieceNames(pile === 'waste' ? shown.reverse() : shown),
  ];
  return `${pileName(pile)}: ${parts.filter(Boolean).join(', ') || 'empty'}`;
}

export function readTable(game: Game, pieces: Piece[]): string {
  const reserve = [stockName(pieces), readPile(pieces, 'waste')];
  if (game === 'vegas') {
    return sentences(...reserve, ...[...SUITS, ...COLUMNS].map((pile) => readPile(pieces, pile)));
  }
  const peaks = inPile(pieces, 'peaks');
  const uncovered = `uncovered: ${pieceNames(faceUp(peaks)) || 'none'}`;
  return sentences(...reserve, uncovered, `${cardCount(peaks.length)} left`);
}

/** A move that is yet to be made on `pieces`: "seven of hearts to pile 4, on eight of spades". */
export function moveName(pieces: Piece[], move: string): string {
  const trip = journey(pieces, move);
  if (!trip?.pieces[0] || move === 'draw') return move;
  if (trip.turns) return `turn the card on ${pileName(trip.to)}`;
  const more = trip.pieces.length > 1 ? ` and ${trip.pieces.length - 1} more` : '';
  const under = isColumn(trip.to) && topOf(pieces, trip.to);
  const on = under ? `, on ${pieceName(under)}` : '';
  return `${pieceName(trip.pieces[0])}${more} to ${pileName(trip.to)}${on}`;
}
