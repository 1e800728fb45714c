<script lang="ts">
  import { settings } from '../state/settings.svelte';
  import Felt from './Felt.svelte';
  import Scenery from './Scenery.svelte';

  /** `bright` is for a screen with no cards on it. */
  let { outdoors = false, bright = false }: { outdoors?: boolean; bright?: boolean } = $props();

  // Buttons and dialogs take their colour from what lies behind them.
  $effect(() => {
    document.documentElement.toggleAttribute('data-outdoors', outdoors);
  });
</script>

<div>
  {#if outdoors && !settings.large}<Scenery {bright} />{:else}<Felt />{/if}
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
