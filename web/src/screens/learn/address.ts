// Puzzles keep the game that they were chosen by in their address, so that Back and Next keep to it.
import type { Game } from '../../api';
import { isGame } from '../../games/kinds';
import { route } from '../../state/router.svelte';

const only = (game?: Game) => (game ? `?game=${game}` : '');

export const puzzlesAddress = (game?: Game) => `/learn${only(game)}`;

export const puzzleAddress = ({ id, after }: { id: string; after: number }, game?: Game) =>
  `/learn/${id}/${after}${only(game)}`;

export function gameWanted(): Game | undefined {
  const named = new URLSearchParams(route.search).get('game');
  return isGame(named) ? named : undefined;
}
