import { getAbortSignal } from 'svelte';
import { on } from 'svelte/events';
import { api } from '../../api';
import { me } from '../../state/me.svelte';
import { entriesOf, sittingOf, type Sitting } from './sitting';

const PAGE = 100;

/** Keeps up with the sitting while `wanted`. It is undefined until a game of it is over. */
export function followSitting(wanted: () => boolean): { readonly current: Sitting | undefined } {
  let sitting: Sitting | undefined = $state.raw();
  let returns = $state(0);

  // One of these changes whenever a game is dealt or ended, in any tab.
  const balance = $derived(wanted() ? me.current?.balance : undefined);
  const inPlay = $derived(me.unfinished('vegas'));

  async function read(known: number, inPlay: string | undefined, signal: AbortSignal) {
    const newest = await api.ledger({ limit: PAGE });
    if (signal.aborted) return;
    // Money has moved since the player was last asked for, so `inPlay` may be out of date.
    if (newest.entries[0]?.balance !== known) return me.check();
    const page = async (before: number | null) =>
      before === null ? newest : api.ledger({ before, limit: PAGE });
    const found = await sittingOf(entriesOf(page), inPlay, Date.now());
    if (!signal.aborted) sitting = found.games ? found : undefined;
  }

  // The player may be back from a break.
  $effect(() => on(document, 'visibilitychange', () => document.hidden || returns++));

  $effect(() => {
    void returns;
    if (balance === undefined) sitting = undefined;
    // The table stands without it, so a failure is not shown.
    else read(balance, inPlay, getAbortSignal()).catch(() => undefined);
  });

  return {
    get current() {
      return sitting;
    },
  };
}
