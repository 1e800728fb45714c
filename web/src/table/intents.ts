import type { View } from '../api';
import type { Kind } from './kind';
import { foresee } from './moves';
import type { Piece } from './pieces';

/**
 * What the player asked for. It names a card, never a place, and becomes a move only when its turn
 * comes, so that input made ahead of the house cannot hit the wrong card. `agreed` says that the player
 * knows what it costs.
 */
export type Intent = { move: string; agreed?: true } | { click: string } | { redo: true };

/** A game as it stands. */
interface Position {
  kind: Kind;
  view: View;
}

export function moveFor(intent: Intent, { kind, view }: Position): string | null | undefined {
  if ('move' in intent) return intent.move;
  return 'redo' in intent ? view.redo : kind.click(view, intent.click);
}

/** What a redo will be is not known until its turn comes. */
export function mayShowCard(intent: Intent, now: Position): boolean {
  const move = moveFor(intent, now);
  return 'redo' in intent || (!!move && now.kind.mayShowCard(move));
}

/** Whether this is an undo that would mark the game as assisted, without the player's word. */
export const marksUnawares = (intent: Intent, { kind, view }: Position): boolean =>
  'move' in intent && intent.move === 'undo' && !intent.agreed && !!kind.undoMarks?.(view);

/** The view's `pieces` with `queue` played on them, as far as can be foreseen. */
export function playedOut(pieces: Piece[], queue: Intent[], now: Position, earlier: Piece[][]) {
  const { kind, view } = now;
  const past = [...earlier];
  for (const [at, intent] of queue.entries()) {
    const move = moveFor(intent, now);
    // The view speaks for the first intent alone. Later ones are guesses, and may spring back.
    const guessable = !('redo' in intent) && (move !== 'undo' || view.practice);
    if (!move || !(at === 0 ? view.legal.includes(move) : guessable)) continue;
    if (move !== 'undo') past.push(pieces);
    pieces = move === 'undo' ? (past.pop() ?? pieces) : foresee(pieces, move, kind.stock);
  }
  return pieces;
}
