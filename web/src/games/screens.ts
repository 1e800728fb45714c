// Each game's screen loads with its first game, so that a first visit waits for one of them only.
import type { Component } from 'svelte';
import { connection, type Game } from '../api';
import type { ViewOf } from '../table/kind';
import type { Session } from '../table/session.svelte';

type Load<G extends Game> = () => Promise<{ default: Component<{ session: Session<ViewOf<G>> }> }>;

const klondike = () => import('./klondike/Klondike.svelte');

const SCREENS: { [G in Game]: Load<G> } = {
  tripeaks: () => import('./tripeaks/TriPeaks.svelte'),
  vegas: () => import('./vegas/Vegas.svelte'),
  klondike1: klondike,
  klondike3: klondike,
};

/** A screen is only ever given its own game, and only Vegas' is given none. */
export type GameScreen = Component<{ session?: Session }>;

/** Undefined if it could not be fetched. */
export async function loadScreen(game: Game): Promise<GameScreen | undefined> {
  const loading = SCREENS[game]() as Promise<{ default: GameScreen }>;
  return (await connection.watching(loading).catch(() => undefined))?.default;
}
