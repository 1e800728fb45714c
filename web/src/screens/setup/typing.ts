// Turns keys, one at a time, into cards and counts: "7h", "10h" or "th", and "21" with Enter.
import { isSuit, RANKS } from '../../table/pieces';

/** What waits for its suit or for Enter, or else the whole card or count. */
export type Typed = { begun: string } | { card: string } | { count: number };

/** A 1 is an ace until a 0 makes it a ten. */
export const rankTyped = (begun: string) =>
  ({ '1': 'A', '0': 'T' })[begun.slice(-1)] ?? begun.slice(-1);

/** What `key` makes after `begun`, or nothing if it is no part of a card or a count. */
export function typed(begun: string, key: string): Typed | undefined {
  const sign = key.toUpperCase();
  if (isSuit(sign)) return begun ? { card: rankTyped(begun) + sign } : undefined;
  if (key === 'Enter') return /^\d+$/.test(begun) ? { count: Number(begun) } : undefined;
  if (key === 'Escape' || key === 'Backspace') return begun ? { begun: '' } : undefined;
  if (/^\d$/.test(sign)) return { begun: /^[12]$/.test(begun) ? begun + sign : sign };
  return sign.length === 1 && RANKS.includes(sign) ? { begun: sign } : undefined;
}
