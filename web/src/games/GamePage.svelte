<!-- Finds the game that the address names, and hands it to its screen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api, connection, type Game } from '../api';
  import Backdrop from '../art/Backdrop.svelte';
  import { prepareSound } from '../sound';
  import { retryStyles } from '../state/loading';
  import { me } from '../state/me.svelte';
  import { navigate } from '../state/router.svelte';
  import { readTable } from '../table/narrate';
  import { Session } from '../table/session.svelte';
  import { reason, t } from '../text';
  import DeadEnd from '../ui/DeadEnd.svelte';
  import { voice } from '../ui/voice.svelte';
  import BegunDialog from './BegunDialog.svelte';
  import { KINDS } from './kinds';
  import { loadScreen, type GameScreen } from './screens';
  import { takeArrival } from './deal';
  import { witness } from './witness';

  /** With no id: the unfinished Vegas game, or an empty table to bet at. */
  let props: { id?: string } = $props();
  const id = $derived(props.id);

  let found: { game: Game; Screen: GameScreen; session?: Session } | undefined = $state.raw();
  let trouble: string | undefined = $state();
  let unloaded = $state(false);
  const session = $derived(found?.session);

  async function find(id: string | undefined, signal: AbortSignal) {
    const arrival = id ? takeArrival(id) : undefined;
    const view = id ? (arrival?.view ?? (await api.game(id, signal))) : void (await me.refresh());
    const game = view?.game ?? 'vegas';
    const Screen = await loadScreen(game);
    if (signal.aborted) return;
    unloaded = !Screen;
    if (!Screen) return void (trouble = t('app-broken-detail'));
    retryStyles();
    const unfinished = !view && me.unfinished('vegas');
    if (unfinished) return navigate(`/games/${unfinished}`, { replace: true });
    const session = view && new Session(KINDS[game], view, !!arrival?.fresh);
    [found, trouble] = [{ game, Screen, session }, undefined];
    if (arrival?.resume && session?.paused) await session.resume();
    if (session?.open) voice.announce(readTable(session));
    if (session?.fresh && view?.daily?.attempt === 'clean' && me.current?.shared)
      voice.tell(t('daily-first-attempt'));
    if (session?.open && view?.daily?.attempt === 'shown') voice.tell(t('daily-shown'));
  }

  $effect(() => {
    const leaving = new AbortController();
    const wanted = id;
    Promise.resolve()
      .then(() => find(wanted, leaving.signal))
      .catch((error: unknown) => leaving.signal.aborted || (trouble = reason(error)));
    return () => leaving.abort();
  });

  $effect(() => {
    const seated = session;
    return untrack(() => seated?.sit());
  });
  $effect(prepareSound);
  $effect(() => session && witness(session.view));
  $effect(() => () => voice.clear());
</script>

<svelte:document onvisibilitychange={() => document.hidden || session?.sync()} />

{#if trouble}
  <DeadEnd title={t('game-cannot-open')} detail={trouble} reload={unloaded} />
{:else if found}
  <Backdrop outdoors={KINDS[found.game].outdoors} />
  <found.Screen {session} />
{:else if connection.lost}
  <DeadEnd title={t('game-waiting')} detail={t('game-waiting-detail')} />
{/if}

<BegunDialog />

<div class="sr-only" role="log" aria-label={t('game-announcements')} aria-live="polite">
  {#each voice.lines as { id, text } (id)}<p>{text}</p>{/each}
</div>
