// A review by the moves that the table counts. A flip is not one, so it goes with the move before.
import type { Frame, Review, Slip } from '../../api';

/** A position to stop at: the table once so many moves have been made. */
export interface Stop {
  frame: Frame;
  /** The frame's index, by which the API names the position. */
  after: number;
  /** The move that was made from here. */
  played: string | null;
  slip: Slip | undefined;
}

/** Each stop is at the index of its count of moves. */
export function stopsOf({ frames, slips }: Pick<Review, 'frames' | 'slips'>): Stop[] {
  const stops: Stop[] = [];
  for (const [index, frame] of frames.entries())
    stops[frame.move_count] = {
      frame,
      after: index,
      played: frames[index + 1]?.move ?? null,
      slip: slips.find(({ after }) => after === index),
    };
  return stops;
}

/** Whether a game taken up there has anything in it. At the end, only the solver can say so. */
export const canGoOn = ({ frame, played }: Stop) => !!played || frame.best > frame.cards;
