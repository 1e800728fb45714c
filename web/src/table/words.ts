// Piles and moves in words, for names and announcements.
import { t } from '../text';
import { journey } from './moves';
import { faceUp, inPile, isColumn, isSuit, topOf, type Piece, type Pile } from './pieces';

export const pileName = (pile: Pile) => t('table-pile', { pile });

/** One pile, as a sentence. The waste is read from its top. */
export function readPile(pieces: Piece[], pile: Pile): string {
  const all = inPile(pieces, pile);
  if (pile === 'stock') return t('table-read-stock', { count: all.length });
  const cards = faceUp(all).slice(isSuit(pile) ? -1 : 0);
  if (pile === 'waste') cards.reverse();
  const down = isColumn(pile) ? all.length - cards.length : 0;
  return t('table-read-pile', { pile, down, cards, up: cards.length });
}

/** A hint's moves, of which several are all draws. Undefined if it is to stop. */
export function movesName(pieces: Piece[], [move, ...more]: string[]): string | undefined {
  return more.length ? t('table-move-draws') : move && moveName(pieces, move);
}

/** A move that is yet to be made on `pieces`: "seven of hearts to pile 4, on eight of spades". */
export function moveName(pieces: Piece[], move: string): string {
  if (move === 'draw')
    return topOf(pieces, 'stock') ? t('table-move-draw') : t('table-move-turn-over');
  const trip = journey(pieces, move);
  if (!trip?.pieces[0]) return move === 'undo' ? t('table-move-undo') : move;
  const { to: pile } = trip;
  if (trip.turns) return t('table-move-turn', { pile });
  const under = isColumn(pile) ? topOf(pieces, pile) : undefined;
  return t('table-move-card', {
    card: trip.pieces[0].card,
    more: trip.pieces.length - 1,
    pile,
    on: under && (under.card ?? 'down'),
  });
}
