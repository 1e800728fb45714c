// The timing of a deal: the cards gather in the stock, and then leave it one by one.
import type { Kind } from './kind';
import { type Piece } from './pieces';

const BETWEEN_CARDS_MS = 22;
const LAST_TURN = 28;

export const GATHERING_MS = 260;
export const DEALING_MS = LAST_TURN * BETWEEN_CARDS_MS + 300;

export const dealDelayMs = (kind: Kind, piece: Piece) =>
  (kind.dealtAfter(piece) ?? LAST_TURN) * BETWEEN_CARDS_MS;
