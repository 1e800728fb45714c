<!-- Finds the game that the address names, and hands it to its screen. -->
<script lang="ts">
  import { api, type TriPeaksView, type VegasView, type View } from '../api';
  import { connection } from '../api';
  import Backdrop from '../art/Backdrop.svelte';
  import { witness } from '../dialogs/fairness/sightings';
  import { prepareSound } from '../sound';
  import { me } from '../state/me.svelte';
  import { navigate } from '../state/router.svelte';
  import { Session } from '../table/session.svelte';
  import { voice } from '../ui/voice.svelte';
  import { readTable } from '../table/words';
  import { reason } from '../text';
  import DeadEnd from '../ui/DeadEnd.svelte';
  import { takeDealt } from './start';
  import TriPeaks from './tripeaks/TriPeaks.svelte';
  import Vegas from './vegas/Vegas.svelte';

  /** With no id: the unfinished Vegas game, or an empty table to bet at. */
  let props: { id?: string } = $props();
  const id = $derived(props.id);

  type Seat =
    | { game: 'vegas'; session?: Session<VegasView> }
    | { game: 'tripeaks'; session: Session<TriPeaksView> };

  let seat: Seat | undefined = $state.raw();
  let trouble: string | undefined = $state();
  const session = $derived(seat?.session);

  const sit = (view: View, fresh: boolean): Seat =>
    view.game === 'vegas'
      ? { game: 'vegas', session: new Session(view, fresh) }
      : { game: 'tripeaks', session: new Session(view, fresh) };

  async function find(id: string | undefined, signal: AbortSignal) {
    const dealt = id && takeDealt(id);
    const view = id ? dealt || (await api.game(id, signal)) : void (await me.refresh());
    if (signal.aborted) return;
    const unfinished = !view && me.unfinished('vegas');
    if (unfinished) return navigate(`/games/${unfinished}`, { replace: true });
    seat = view ? sit(view, !!dealt) : { game: 'vegas' };
    trouble = undefined;
    if (seat.session?.open) voice.announce(readTable(seat.game, seat.session.pieces));
  }

  $effect(() => {
    const leaving = new AbortController();
    const wanted = id;
    Promise.resolve()
      .then(() => find(wanted, leaving.signal))
      .catch((error: unknown) => leaving.signal.aborted || (trouble = reason(error)));
    return () => leaving.abort();
  });

  $effect(() => session?.attend());
  $effect(prepareSound);
  $effect(() => session && witness(session.view));

  // The house may have been restarted, or played on from elsewhere, while it was out of reach.
  $effect(() => {
    const seated = session;
    if (connection.lost) return () => void seated?.sync();
  });

  $effect(() => () => voice.clear());
</script>

<svelte:document onvisibilitychange={() => document.hidden || session?.sync()} />

{#if trouble}
  <DeadEnd title="This game cannot be opened" detail={trouble} />
{:else if seat}
  <Backdrop game={seat.game} />
  {#if seat.game === 'vegas'}
    <Vegas session={seat.session} />
  {:else}
    <TriPeaks session={seat.session} />
  {/if}
{/if}

<div class="sr-only" role="log" aria-label="Announcements" aria-live="polite">
  {#each voice.lines as { id, text } (id)}<p>{text}</p>{/each}
</div>
