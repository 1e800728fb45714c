// The games and the time limits, each with its name, as a player chooses among them.
import type { Game, KlondikeGame } from '../api';
import { isKlondike } from '../state/klondike';
import { me } from '../state/me.svelte';
import { gameName, limitName } from '../text';

const NAMES: Record<Game, string> = {
  tripeaks: gameName('tripeaks'),
  vegas: gameName('vegas'),
  klondike1: gameName('klondike1'),
  klondike3: gameName('klondike3'),
};
export const GAMES = Object.entries(NAMES) as [Game, string][];
export const isGame = (text: unknown): text is Game => GAMES.some(([game]) => game === text);

/** The games, with Klondike once: in this draw. */
export const offeredGames = (draw: KlondikeGame): Game[] =>
  GAMES.map(([game]) => game).filter((game) => !isKlondike(game) || game === draw);

export const limits = () =>
  (me.current?.time_limits ?? []).map((seconds): [number, string] => [seconds, limitName(seconds)]);
