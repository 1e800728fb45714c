import type { Game, Practice } from '../api';
import { wholeLinkTo } from '../state/links';

/** `daily` is the date of a daily deal. */
export type Shared = Pick<Practice, 'number' | 'deal'> & { daily?: string };

/** A link that deals the same cards to whoever opens it. A daily's earns them its day too. */
export function shareLink(game: Game, { daily, number, deal }: Shared): string {
  const named: Record<string, string> = number ? { number: String(number) } : { deal };
  return wholeLinkTo(`/practice/${game}?${new URLSearchParams(daily ? { daily } : named)}`);
}
