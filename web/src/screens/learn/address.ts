// Puzzles keep what they were chosen by in their address, so that Back and Next keep to it.
import type { Game } from '../../api';
import { isGame } from '../../games/kinds';
import { route } from '../../state/router.svelte';

function only(game?: Game, kind?: string) {
  const query = new URLSearchParams({ ...(game && { game }), ...(kind && { kind }) }).toString();
  return query && `?${query}`;
}

/** `kind` is a kind of mistake. */
export const puzzlesAddress = (game?: Game, kind?: string) => `/learn${only(game, kind)}`;

export const puzzleAddress = (
  { id, after }: { id: string; after: number },
  game?: Game,
  kind?: string,
) => `/learn/${id}/${after}${only(game, kind)}`;

export function gameWanted(): Game | undefined {
  const named = new URLSearchParams(route.search).get('game');
  return isGame(named) ? named : undefined;
}

export const kindWanted = () => new URLSearchParams(route.search).get('kind') || undefined;

export const ofKind = <Puzzle extends { kind: string }>(puzzles: Puzzle[], kind?: string) =>
  kind ? puzzles.filter((it) => it.kind === kind) : puzzles;
