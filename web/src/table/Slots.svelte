<!-- The marks on the felt where piles lie. -->
<script lang="ts">
  import Suit from '../art/Suit.svelte';
  import Icon from '../ui/Icon.svelte';
  import At from './At.svelte';
  import type { Layout } from './geometry';
  import { isSuit } from './pieces';

  /** `turnsOver`: the empty stock would take the waste back. */
  let { layout, turnsOver }: { layout: Layout; turnsOver: boolean } = $props();
</script>

{#each layout.slots as [pile, box] (pile)}
  <At {box}>
    <div
      class={['slot', { stock: pile === 'stock', waste: pile === 'waste', turnsOver }]}
      data-slot={pile}
    >
      {#if isSuit(pile)}<Suit suit={pile} />{:else if pile === 'stock'}<Icon
          name={turnsOver ? 'restart' : 'close'}
        />{/if}
    </div>
  </At>
{/each}

<style>
  .slot {
    display: grid;
    place-items: center;
    margin: 1px;
    border: max(1px, var(--size) / 64) solid var(--slot-line);
    border-radius: var(--card-radius);
    background: var(--slot-fill);
    box-shadow: inset 0 1px calc(var(--size) / 10) rgb(0 0 0 / 0.18);
    color: var(--slot-line);
    font-size: calc(var(--size) * 0.48);
  }

  .stock,
  .waste {
    background: none;
    box-shadow: none;
  }

  .stock {
    border-style: dashed;
    font-size: calc(var(--size) * 0.36);
  }

  .stock.turnsOver {
    border-style: solid;
    border-color: var(--gold-soft);
    background: var(--slot-fill);
    color: var(--gold);
    font-size: calc(var(--size) * 0.48);
  }

  .waste {
    opacity: 0.45;
  }
</style>
