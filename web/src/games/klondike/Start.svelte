<!-- A Klondike's own address, such as `/klondike1`. Nothing is staked, so it goes straight to a dealt table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { KlondikeGame } from '../../api';
  import Backdrop from '../../art/Backdrop.svelte';
  import { startGame } from '../start';
  import { klondike, KLONDIKES } from './chosen';
  import { me } from '../../state/me.svelte';
  import { match, navigate, route } from '../../state/router.svelte';
  import { reason, t } from '../../text';
  import DeadEnd from '../../ui/DeadEnd.svelte';

  const game = $derived(KLONDIKES.find((name) => match(`/${name}`, route.path)));
  let trouble: string | undefined = $state();

  async function start(wanted: KlondikeGame) {
    // A link may be the first that this browser sees of the house.
    await me.refresh();
    if (game !== wanted) return;
    const { passes, winnable } = klondike;
    const waiting = me.waiting(wanted, passes);
    if (waiting && waiting.winnable === winnable)
      navigate(`/games/${waiting.id}`, { replace: true });
    else await startGame({ game: wanted, passes, winnable }, { replace: true });
  }

  $effect(() => {
    const wanted = game;
    if (wanted) untrack(() => start(wanted)).catch((error: unknown) => (trouble = reason(error)));
  });
</script>

{#if trouble}
  <DeadEnd title={t('game-cannot-open')} detail={trouble} />
{:else}
  <Backdrop />
{/if}
