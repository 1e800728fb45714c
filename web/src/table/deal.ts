// The timing of a deal: the cards gather in the stock, and then leave it one by one.
import { isColumn, type Piece } from './pieces';

const BETWEEN_CARDS_MS = 22;
const LAST_TURN = 28;

export const GATHERING_MS = 260;
export const DEALING_MS = LAST_TURN * BETWEEN_CARDS_MS + 300;

/** A tableau is dealt a row at a time, as a person would. */
function turn({ pile, index }: Piece): number {
  if (isColumn(pile)) return index * 7 - (index * (index + 1)) / 2 + Number(pile) - 1;
  return pile === 'peaks' ? index : LAST_TURN;
}

export const dealDelayMs = (piece: Piece) => turn(piece) * BETWEEN_CARDS_MS;
