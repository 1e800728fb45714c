import { api, refusedAs, type Me, type NewGame, type View } from '../api';
import { fairness, randomHex } from '../state/fairness.svelte';
import { me } from '../state/me.svelte';
import { navigate } from '../state/router.svelte';

export type GameRequest = Omit<NewGame, 'client_seed' | 'commitment'>;

let starting: Promise<View> | undefined;
let dealt: View | undefined;

async function dealReal(request: GameRequest, { commitment }: Me): Promise<View> {
  const clientSeed = fairness.spendSeed();
  const view = await api.newGame({ ...request, commitment, client_seed: clientSeed }, randomHex());
  fairness.remember(view.id, { commitment, clientSeed });
  return view;
}

async function deal(request: GameRequest): Promise<View> {
  if (request.practice) return api.newGame(request, randomHex());
  try {
    return await dealReal(request, me.current ?? (await me.refresh()));
  } catch (error) {
    // Another tab has used the commitment that this one knew.
    if (!refusedAs(error, 'stale_commitment')) throw error;
    return dealReal(request, await me.refresh());
  }
}

async function start(request: GameRequest, replace: boolean): Promise<View> {
  // A clock starts at the deal, so the table must be here first. Going to it deals with a failure.
  await import('./GamePage.svelte').catch(() => undefined);
  let view: View;
  try {
    view = dealt = await deal(request);
    void me.refresh();
  } catch (error) {
    if (!refusedAs(error, 'unfinished_game')) throw error;
    await me.refresh();
    const id = me.unfinished(request.game);
    if (!id) throw error;
    view = await api.game(id);
  }
  navigate(`/games/${view.id}`, { replace });
  return view;
}

/**
 * Deals a game and goes to its table; if a real game of that kind is unfinished, goes to that one.
 * A second call while the first is under way joins it, so a double click stakes once.
 */
export function startGame(request: GameRequest, { replace = false } = {}): Promise<View> {
  starting ??= start(request, replace).finally(() => (starting = undefined));
  return starting;
}

/** The view of a game dealt a moment ago, once: it saves a request and earns the dealing animation. */
export function takeDealt(id: string): View | undefined {
  const view = dealt?.id === id ? dealt : undefined;
  dealt = undefined;
  return view;
}
