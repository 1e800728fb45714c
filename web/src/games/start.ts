// Starts a game from a screen that is not its table.
import { NotDownloaded, unlessAborted, type Game } from '../api';
import { device } from '../state/device.svelte';
import { dealGame, type GameRequest, type How } from './deal';
import { dealPractice, type PracticeHow, type PracticeRequest } from './practice.svelte';
import { loadScreen } from './screens';

/** Going to the table deals with a failure by a reload. Where there can be none, nothing is dealt. */
async function fetchScreen(game: Game, signal: AbortSignal) {
  const loading = Promise.all([import('./GamePage.svelte'), loadScreen(game)]).catch(() => []);
  const [, screen] = await unlessAborted(loading, signal);
  if (!screen && !(await unlessAborted(device.canReload(), signal))) throw new NotDownloaded();
}

export const startGame = (request: GameRequest, how?: How) =>
  dealGame(request, { ...how, fetchScreen });

export const startPractice = (request: PracticeRequest, how?: PracticeHow) =>
  dealPractice(request, { ...how, fetchScreen });
