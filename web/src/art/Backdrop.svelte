<script lang="ts">
  import type { Game } from '../api';
  import Felt from './Felt.svelte';
  import Scenery from './Scenery.svelte';

  let { game = 'vegas' }: { game?: Game } = $props();
</script>

<div>
  {#if game === 'tripeaks'}<Scenery />{:else}<Felt />{/if}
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
