// Turns keys, one at a time, into cards: "7h", "10h" or "th".
import { isSuit, RANKS } from '../../table/pieces';

/** A rank that waits for its suit, or a whole card. */
export type Typed = { rank: string } | { card: string };

/** What `key` makes after `rank`, or nothing if it is no part of a card. */
export function typed(rank: string | undefined, key: string): Typed | undefined {
  const sign = key.toUpperCase();
  if (isSuit(sign)) return rank ? { card: rank + sign } : undefined;
  // A 1 is an ace until a 0 makes it a ten.
  const named = { '1': 'A', '0': 'T' }[sign] ?? sign;
  return named.length === 1 && RANKS.includes(named) ? { rank: named } : undefined;
}
