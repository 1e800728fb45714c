// The places of a described table, in words.
import { PEAK_PLACES } from '../../games/tripeaks/layout';
import { inPile, type Piece } from '../../table/pieces';
import { t } from '../../text';
import { at, inReadingOrder, isFaceUp, type Place } from './draft';

/** "pile 4, face-down card 2", or "row 3, card 5". */
export function placeName(pieces: Piece[], place: Place): string {
  const { pile, index } = place;
  if (pile === 'peaks') {
    const row = PEAK_PLACES[index]?.row ?? 0;
    const first = PEAK_PLACES.findIndex((it) => it.row === row);
    return t('setup-place-peak', { row: row + 1, number: index - first + 1 });
  }
  const piece = at(pieces, place);
  if (!piece) return t('setup-place', { pile, which: 'none' });
  if (pile !== 'stock' && isFaceUp(piece) && piece === inPile(pieces, pile).at(-1))
    return t('setup-place', { pile, which: 'top' });
  const alike = inReadingOrder(pieces, pile).filter((it) => isFaceUp(it) === isFaceUp(piece));
  const which = pile === 'stock' || pile === 'waste' ? 'card' : isFaceUp(piece) ? 'up' : 'down';
  return t('setup-place', { pile, which, number: alike.indexOf(piece) + 1 });
}

/** A place, and what lies there. */
export function placeLabel(pieces: Piece[], place: Place): string {
  const piece = at(pieces, place);
  const card = piece ? (piece.card ?? 'unknown') : 'empty';
  return t('setup-holds', { place: placeName(pieces, place), card });
}
