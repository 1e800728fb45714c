<script lang="ts">
  import type { Game } from '../api';
  import { settings } from '../state/settings.svelte';
  import Felt from './Felt.svelte';
  import Scenery from './Scenery.svelte';

  /** `bright` is for a screen with no cards on it. */
  let { game = 'vegas', bright = false }: { game?: Game; bright?: boolean } = $props();

  const OUTDOORS: Record<Game, boolean> = {
    tripeaks: true,
    vegas: false,
    klondike1: false,
    klondike3: false,
  };

  // Buttons and dialogs take their colour from what lies behind them.
  $effect(() => {
    document.documentElement.dataset.backdrop = game;
  });
</script>

<div>
  {#if OUTDOORS[game] && !settings.large}<Scenery {bright} />{:else}<Felt />{/if}
</div>

<style>
  /* A layer of its own: painted once, whatever moves above it. */
  div {
    position: fixed;
    inset: 0;
    z-index: -1;
    will-change: transform;
    pointer-events: none;
  }

  @media (forced-colors: active) {
    div {
      display: none;
    }
  }
</style>
