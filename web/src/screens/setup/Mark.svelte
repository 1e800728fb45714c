<!-- Rings a card of the table, and stands in for one that waits for its name. -->
<script lang="ts">
  import At from '../../table/At.svelte';
  import type { Box } from '../../table/geometry';
  import Icon from '../../ui/Icon.svelte';

  let { box, blank, chosen }: { box: Box; blank: boolean; chosen: boolean } = $props();
</script>

<At {box}>
  <div class={{ blank, chosen }}>
    {#if blank}<Icon name="unknown" />{/if}
  </div>
</At>

<style>
  div {
    display: grid;
    place-items: center;
    border-radius: var(--card-radius);
    font-size: calc(var(--size) * 0.45);
    pointer-events: none;
  }

  .blank {
    background: var(--paper);
    box-shadow: var(--shadow-card);
    color: #8b8f9b;
    forced-color-adjust: none;
  }

  .chosen {
    outline: 3px solid var(--yellow);
    box-shadow: 0 0 calc(var(--size) / 4) var(--glow);
    color: var(--spades);
  }
</style>
