// The two other games of a deal that a review can play: the coach's, and the best.
import { api, type Review, type ShownLine } from '../../api';
import { stopsOf, type Stop } from './timeline';

export type Whose = 'coach' | 'best';

export interface OtherLine {
  whose: Whose;
  /** From the deal. */
  stops: Stop[];
  /** How many of its moves are the player's too. */
  shared: number;
  /** False for a best line that is not proved to be the best. */
  exact: boolean;
}

/** None if the moves are not given, as for a result that an earlier coach played. */
export function joined({ frames: own }: Pick<Review, 'frames'>, { frames, parts_at }: ShownLine) {
  if (!frames || parts_at == null) return undefined;
  const common = own.slice(0, parts_at + 1);
  return {
    stops: stopsOf({ frames: [...common, ...frames], slips: [] }),
    shared: common.at(-1)?.move_count ?? 0,
  };
}

/** For a daily, this counts as showing its line. */
export async function fetchLine(
  review: Review,
  whose: Whose,
  signal: AbortSignal,
): Promise<OtherLine | undefined> {
  const answer = await (whose === 'coach' ? api.coachGame : api.par)(review.id, true, signal);
  const line = joined(review, answer);
  return line && { whose, exact: !('exact' in answer) || answer.exact, ...line };
}
