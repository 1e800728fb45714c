// Each game's screen loads with its first game, so that a first visit waits for one of them only.
import type { Component } from 'svelte';
import { connection, type Game } from '../api';
import type { Session } from '../table/session.svelte';
import type { GameKind } from './kind';
import { KINDS } from './kinds';

const SCREENS: Record<GameKind['family'], () => Promise<{ default: Component<never> }>> = {
  tripeaks: () => import('./tripeaks/TriPeaks.svelte'),
  vegas: () => import('./vegas/Vegas.svelte'),
  klondike: () => import('./klondike/Klondike.svelte'),
};

/** A screen is only ever given its own game, and only Vegas' is given none. */
export type GameScreen = Component<{ session?: Session }>;

/** Undefined if it could not be fetched. */
export async function loadScreen(game: Game): Promise<GameScreen | undefined> {
  const loading = SCREENS[KINDS[game].family]() as Promise<{ default: GameScreen }>;
  return (await connection.watching(loading).catch(() => undefined))?.default;
}
