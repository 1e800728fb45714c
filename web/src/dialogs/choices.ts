// The games and the time limits, each with its name, as a player chooses among them.
import type { Game } from '../api';
import { me } from '../state/me.svelte';
import { gameName, limitName } from '../text';

const NAMES: Record<Game, string> = {
  tripeaks: gameName('tripeaks'),
  vegas: gameName('vegas'),
};
export const GAMES = Object.entries(NAMES) as [Game, string][];
export const isGame = (text: unknown): text is Game => GAMES.some(([game]) => game === text);

export const limits = () =>
  (me.current?.time_limits ?? []).map((seconds): [number, string] => [seconds, limitName(seconds)]);
