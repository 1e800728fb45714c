// A run goes down by one in alternating colours, so any card of it leaves each other card two suits.
import { RANKS, UNKNOWN } from '../../table/pieces';
import { isNamed, rankOf } from './cards';

const [RED, BLACK] = [
  ['H', 'D'],
  ['S', 'C'],
];

/** The two cards that may lie `steps` further down a run than `card`. None beyond its king or ace. */
export function pairAfter(card: string, steps: number): string[] {
  const rank = RANKS[rankOf(card) - steps];
  const isRed = RED.includes(card.charAt(1)) === (steps % 2 === 0);
  return rank ? (isRed ? RED : BLACK).map((suit) => rank + suit) : [];
}

/** The run with these ends, which come in either order, if there is one. */
export function runBetween(one: string, other: string): string[] | undefined {
  if (one === other) return [one];
  const [high, low] = rankOf(one) > rankOf(other) ? [one, other] : [other, one];
  const steps = rankOf(high) - rankOf(low);
  if (!steps || !pairAfter(high, steps).includes(low)) return undefined;
  return [high, ...Array<string>(steps - 1).fill(UNKNOWN), low];
}

/** A card of a run whose rank and colour are known, and not its suit. */
export interface Gap {
  /** From 0 at the left. */
  column: number;
  /** Among the face-up cards. */
  index: number;
  pair: string[];
}

export function gapsIn(up: string[], column: number): Gap[] {
  const named = up.find(isNamed);
  if (!named) return [];
  const gaps = up.map((_, index) => ({
    column,
    index,
    pair: pairAfter(named, index - up.indexOf(named)),
  }));
  return gaps.filter(({ index, pair }) => up[index] === UNKNOWN && pair.length);
}
