// A described table, as the pieces that are drawn. Whether it is possible is for the server to say.
import type { Described, Game } from '../../api';
import { KINDS } from '../../games/kinds';
import { backs, COLUMNS, faces, foundation, look, sameSlot } from '../../table/pieces';
import { stack, SUITS, type Piece } from '../../table/pieces';
import { isCovered } from './peaks';

/** Where a card lies. */
export type Place = Pick<Piece, 'pile' | 'index'>;

export const hasPeaks = (game: Game) => KINDS[game].piles.includes('peaks');
export const isFaceUp = ({ side }: Piece) => side === 'up';
export const at = <P extends Piece>(pieces: P[], place: Place) =>
  pieces.find((piece) => sameSlot(piece, place));

const peaks = (places: (string | null)[]): Piece[] =>
  places.flatMap((word, index) =>
    word ? [{ pile: 'peaks' as const, index, ...look(word, !isCovered(places, index)) }] : [],
  );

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

/** As the cards are drawn: one that has no name, or is face down, shows its back. */
export const asDrawn = (pieces: Piece[]): Piece[] =>
  pieces.map((piece) =>
    piece.card && isFaceUp(piece) ? piece : { ...piece, card: null, side: 'down' },
  );
