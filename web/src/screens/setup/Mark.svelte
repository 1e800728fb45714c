<!-- Stands in for a card of the table that waits for its name. -->
<script lang="ts">
  import At from '../../table/At.svelte';
  import type { Box } from '../../table/geometry';
  import Icon from '../../ui/Icon.svelte';

  let { box }: { box: Box } = $props();
</script>

<At {box}><div><Icon name="unknown" /></div></At>

<style>
  div {
    display: grid;
    place-items: center;
    border-radius: var(--card-radius);
    outline: 3px solid var(--yellow);
    background: var(--paper);
    box-shadow: 0 0 calc(var(--size) / 4) var(--glow);
    color: var(--spades);
    font-size: calc(var(--size) * 0.45);
    forced-color-adjust: none;
    pointer-events: none;
  }
</style>
