// What the review's table shows: a position of the game, or one along a slip's line of hindsight.
import type { Frame, Slip } from '../../api';

/** Which of a slip's moves is pointed out. Along its line, `step` moves have been made. */
export type Pointing = { at: 'played' | 'better' } | { at: 'hindsight'; step: number };

/** A slip opens on the one move that it teaches. */
export const firstPointing = ({ lesson }: Slip): Pointing =>
  lesson ? { at: 'better' } : { at: 'hindsight', step: 0 };

export interface Scene {
  frame: Frame;
  move: string | null;
  tone?: 'good' | 'bad';
}

/** `frame` is the position on which the slip was made. */
export function sceneOf(slip: Slip, frame: Frame, pointing: Pointing): Scene {
  if (pointing.at === 'hindsight')
    return {
      frame: slip.line[pointing.step - 1] ?? frame,
      move: slip.better[pointing.step] ?? null,
    };
  return pointing.at === 'played'
    ? { frame, move: slip.move, tone: 'bad' }
    : { frame, move: slip.lesson?.move ?? null, tone: 'good' };
}

/** `by` moves further along the line, as far as it goes. */
export function along({ line }: Slip, pointing: Pointing | undefined, by: number): Pointing {
  const step = (pointing?.at === 'hindsight' ? pointing.step : 0) + by;
  return { at: 'hindsight', step: Math.max(0, Math.min(line.length, step)) };
}
