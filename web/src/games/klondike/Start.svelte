<!-- `/klondike1` and `/klondike3`. Nothing is staked, so they go straight to a dealt table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { KlondikeGame } from '../../api';
  import Backdrop from '../../art/Backdrop.svelte';
  import { KLONDIKES } from '../../state/klondike';
  import { me } from '../../state/me.svelte';
  import { navigate, route } from '../../state/router.svelte';
  import { reason, t } from '../../text';
  import DeadEnd from '../../ui/DeadEnd.svelte';
  import { startGame } from '../start';

  const game = $derived(KLONDIKES.find((name) => route.path.startsWith(`/${name}`)));
  let trouble: string | undefined = $state();

  async function start(wanted: KlondikeGame) {
    // A link may be the first that this browser sees of the house.
    await me.refresh();
    if (game !== wanted) return;
    const waiting = me.unfinished(wanted);
    if (waiting) navigate(`/games/${waiting}`, { replace: true });
    else await startGame({ game: wanted }, { replace: true });
  }

  $effect(() => {
    const wanted = game;
    if (wanted) untrack(() => start(wanted)).catch((error: unknown) => (trouble = reason(error)));
  });
</script>

{#if trouble}
  <DeadEnd title={t('game-cannot-open')} detail={trouble} />
{:else}
  <Backdrop {game} />
{/if}
