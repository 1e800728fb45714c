<!-- Cards to watch while a winnable deal is found. A table shuffles its own. -->
<script lang="ts">
  import Riffle from '../art/Riffle.svelte';
  import { motion } from '../state/motion.svelte';
  import { finding } from './finding.svelte';
</script>

{#if finding.offTable && !motion.off}<div data-finding><Riffle /></div>{/if}

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: 10;
    display: grid;
    grid-template: 100% / 100%;
    width: 6rem;
    height: 8.4rem;
    margin: auto;
    background: rgb(0 0 0 / 0.6);
    box-shadow: 0 0 0 100vmax rgb(0 0 0 / 0.6);
    pointer-events: none;
  }

  /* The dialog that asked for the deal would lie over the cards. It comes back to tell of a refusal. */
  :global(body:has([data-finding]) dialog),
  :global(body:has([data-finding]) dialog::backdrop) {
    opacity: 0;
  }
</style>
