import type { Game, Practice } from '../api';
import { wholeLinkTo } from '../state/links';

/** `daily` is the date of a daily deal. */
export type Shared = Pick<Practice, 'number' | 'deal'> & { daily?: string; passes?: number | null };

const linkWith = (game: Game, query: Record<string, string>) =>
  wholeLinkTo(`/practice/${game}?${new URLSearchParams(query)}`);

/** The same cards under their number would earn no day. */
export const dailyLink = (game: Game, daily: string) => linkWith(game, { daily });

/** A link that deals the same cards to whoever opens it. */
export function shareLink(game: Game, { daily, number, deal, passes }: Shared): string {
  if (daily) return dailyLink(game, daily);
  const cards: Record<string, string> = number ? { number: String(number) } : { deal };
  return linkWith(game, passes ? { ...cards, passes: String(passes) } : cards);
}
