<!-- Cards being riffled over the stock, once the table's have gathered there. -->
<script lang="ts">
  import Riffle from '../art/Riffle.svelte';
  import At from './At.svelte';
  import { GATHERING_MS } from './deal';
  import type { Layout } from './geometry';

  let { layout }: { layout: Layout } = $props();

  const box = $derived(layout.slots.get('stock'));
</script>

{#if box}<At {box}><Riffle afterMs={GATHERING_MS / 2} /></At>{/if}
