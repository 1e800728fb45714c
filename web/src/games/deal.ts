import {
  abandoned,
  api,
  connection,
  identity,
  refusedAs,
  unlessAborted,
  until,
  type Game,
} from '../api';
import type { Me, NewGame, View } from '../api';
import { fairness, randomHex } from '../state/fairness.svelte';
import { whileHere } from '../state/leaving.svelte';
import { me } from '../state/me.svelte';
import { navigate } from '../state/router.svelte';
import { finding, needsFinding } from './finding.svelte';
import { KINDS } from './kinds';

export type GameRequest = Omit<NewGame, 'client_seed' | 'commitment' | 'attended'>;

/** What deals another real game like this one. */
export const sameKind = ({ game, passes, winnable, marathon }: View): GameRequest =>
  marathon ? { game, marathon: true } : { game, passes, winnable };

/** How the player comes to a game's table. */
interface Arrival {
  id: string;
  /** Saves asking for it. */
  view?: View;
  /** It was dealt just now. */
  fresh?: boolean;
  /** The player has already asked for its clock to go on. */
  resume?: boolean;
}

let starting: Promise<View | undefined> | undefined;
let arrival: Arrival | undefined;

export interface How {
  replace?: boolean;
  /** Fetches the game's screen. A player who is at its table has that already. */
  fetchScreen?: (game: Game, signal: AbortSignal) => Promise<void>;
}

async function dealReal(request: NewGame, { commitment }: Me, signal: AbortSignal) {
  const clientSeed = fairness.spendSeed();
  const body = { ...request, commitment, client_seed: clientSeed };
  const view = await api.newGame(body, randomHex(), signal);
  // A marathon's boards are winnable, and it sets their grades.
  const winnable = (request.marathon ? view : request).winnable ?? undefined;
  fairness.remember(view.id, { commitment, clientSeed, winnable });
  return view;
}

async function deal(asked: GameRequest, how: How, signal: AbortSignal): Promise<View> {
  // A house that hangs would keep the request, and deal after the player had walked away.
  await unlessAborted(connection.check(), signal);
  // A clock starts at the deal, so the screen must be here first. It is asked for only now, with
  // the house in reach, because a browser remembers a script that failed to load.
  await how.fetchScreen?.(asked.game, signal);
  // So the clock is not charged for the wait, if the answer is lost.
  const request = KINDS[asked.game].timed ? { ...asked, attended: true } : asked;
  if (request.practice) return api.newGame(request, randomHex(), signal);
  const refreshed = () => unlessAborted(me.refresh(), signal);
  try {
    return await dealReal(request, me.current ?? (await refreshed()), signal);
  } catch (error) {
    // Another tab has used the commitment that this one knew.
    if (!refusedAs(error, 'stale_commitment')) throw error;
    return dealReal(request, await refreshed(), signal);
  }
}

async function find(request: GameRequest, how: How, signal: AbortSignal) {
  try {
    return { view: await deal(request, how, signal), fresh: true };
  } catch (error) {
    if (!refusedAs(error, 'unfinished_game')) throw error;
    await unlessAborted(me.refresh(), signal);
    const id = request.marathon ? me.marathonBoard : me.unfinished(request.game, request.passes);
    if (!id) throw error;
    const view = await api.game(id, signal);
    if (!view.untouched || view.winnable === (request.winnable ?? null))
      return { view, fresh: false };
    // The player has chosen another sort of deal, and leaving this one costs nothing.
    await api.end(id, signal);
    return { view: await deal(request, how, signal), fresh: true };
  }
}

/**
 * Deals a game and goes to its table; if a real game of that kind is unfinished, goes to that one.
 * A second call while the first is under way joins it, so a double click stakes once. If the player
 * walks away first, or changes, it is given up and gives undefined.
 */
export function dealGame(request: GameRequest, how: How = {}): Promise<View | undefined> {
  async function start(signal: AbortSignal) {
    finding.offTable = !!how.fetchScreen && needsFinding(request);
    const { view, fresh } = await find(request, how, signal);
    arrival = { id: view.id, view, fresh };
    navigate(`/games/${view.id}`, how);
    return view;
  }

  starting ??= whileHere((leaving) => until({ signals: [leaving, identity.signal] }, start))
    .catch((error: unknown) => (abandoned(error) ? undefined : Promise.reject(error)))
    .finally(() => {
      starting = undefined;
      finding.offTable = false;
      me.checkEverywhere();
    });
  return starting;
}

/** Goes to a game's table, which starts the clock once it can show the cards. */
export function resumeGame(id: string) {
  arrival = { id, resume: true };
  navigate(`/games/${id}`);
}

/** How the player came to this game, once. */
export function takeArrival(id: string): Arrival | undefined {
  const taken = arrival?.id === id ? arrival : undefined;
  arrival = undefined;
  return taken;
}
