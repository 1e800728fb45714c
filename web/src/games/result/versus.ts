// The figures of a result's row. Who is ahead is the server's to say.
import type { CoachGame, Par, View } from '../../api';

export type Measure = 'cards' | 'points' | 'moves';

/** An answer is undefined while it is sought, and null if the search failed. */
export interface Rivals {
  coach?: CoachGame | null;
  par?: Par | null;
}

interface Totals {
  cards: number;
  points?: number | null;
  move_count?: number | null;
}

const FIELDS = { cards: 'cards', points: 'points', moves: 'move_count' } as const;

/** What tells two wins apart. */
const BETWEEN_WINS: Record<View['game'], Measure> = {
  vegas: 'cards',
  tripeaks: 'points',
  klondike1: 'moves',
  klondike3: 'moves',
};

/** After a win it depends on whether the coach wins too, and is undefined until that is known. */
export function measureOf(
  { game, status, cards }: Pick<View, 'game' | 'status' | 'cards'>,
  coach: Rivals['coach'],
): Measure | undefined {
  if (status !== 'won') return 'cards';
  if (coach === undefined) return undefined;
  return coach?.cards === cards ? BETWEEN_WINS[game] : 'cards';
}

/** Undefined and null mean what they do in `Rivals`. */
export function figureOf(totals: Totals | null | undefined, measure: Measure | undefined) {
  return measure && totals && (totals[FIELDS[measure]] ?? null);
}
