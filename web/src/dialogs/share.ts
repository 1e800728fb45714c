import type { Game, Practice } from '../api';
import { wholeLinkTo } from '../state/links';

export type Shared = Pick<Practice, 'number' | 'deal'>;

/** A link that deals the same cards to whoever opens it. */
export function shareLink(game: Game, { number, deal }: Shared): string {
  const query = new URLSearchParams(number ? { number: String(number) } : { deal });
  return wholeLinkTo(`/practice/${game}?${query}`);
}
