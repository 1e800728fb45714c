import type { View } from '../api';
import type { Intent } from './intents';
import type { Piece } from './pieces';

/** What a table needs of whatever is played on it: a game's session, or a puzzle. */
export interface Seat {
  /** Dealt a moment ago, so the deal is shown. */
  readonly fresh: boolean;
  /** It takes the player's input. */
  readonly open: boolean;
  /** No move is on its way. */
  readonly idle: boolean;
  readonly pieces: Piece[];
  /** Cards that were clicked, and wait to hear where they go. */
  readonly waiting: string[];
  readonly refused: { pieces: Piece[]; count: number } | null;
  readonly view: Pick<View, 'legal' | 'step'>;
  /** The points that a draw would cost now. */
  readonly drawCost?: number;
  play(intent: Intent): void;
  /** Shakes `pieces`, and says why if the reason is known. */
  refuse(pieces: Piece[], why?: string): void;
}
