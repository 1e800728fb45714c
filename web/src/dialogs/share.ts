import type { Game, Practice } from '../api';

/** A link that deals the same cards to whoever opens it. */
export function shareLink(game: Game, { number, deal }: Practice): string {
  const query = new URLSearchParams(number ? { number: String(number) } : { deal });
  return `${location.origin}/practice/${game}?${query}`;
}
