// Earlier releases kept a half-made table as its 52 pieces.
import type { Game } from '../../api';
import { KINDS } from '../../games/kinds';
import { PEAK_PLACES } from '../../games/tripeaks/layout';
import { COLUMNS, DECK_SIZE, inPile, SUITS, UNKNOWN, type Piece } from '../../table/pieces';
import { at, hasPeaks, isFaceUp } from './draft';
import { entryOf, type Entry } from './entry';
import { fields, isCount, isList, isWord } from './stored';

const words = (pieces: Piece[]) => pieces.map(({ card }) => card ?? UNKNOWN);

/** Nothing unless `stored` is a whole draft of that game. */
export function entryOfDraft(game: Game, stored: unknown): Entry | undefined {
  const piles: unknown[] = ['stock', 'waste', ...KINDS[game].piles];
  const isPiece = (it: unknown): it is Piece => {
    const { pile, index, card } = fields(it);
    return piles.includes(pile) && isCount(index) && (card === null || isWord(card));
  };
  if (!isList(stored, isPiece) || stored.length !== DECK_SIZE) return undefined;

  const [stock, waste] = [words(inPile(stored, 'stock')).reverse(), words(inPile(stored, 'waste'))];
  if (hasPeaks(game)) {
    const places = PEAK_PLACES.map((_, index) => at(stored, { pile: 'peaks', index }));
    return entryOf({ peaks: places.map((it) => (it ? (it.card ?? UNKNOWN) : null)), waste, stock });
  }
  const tableau = COLUMNS.map((column) => {
    const pile = inPile(stored, column);
    return { down: words(pile.filter((it) => !isFaceUp(it))), up: words(pile.filter(isFaceUp)) };
  });
  const [C = 0, D = 0, H = 0, S = 0] = SUITS.map((suit) => inPile(stored, suit).length);
  return entryOf({ tableau, foundations: { C, D, H, S }, waste, stock, turnovers: 0 });
}
