<!-- Cards being riffled over the stock, for as long as it is mounted. -->
<script lang="ts">
  import CardBack from '../art/CardBack.svelte';
  import { motion } from '../state/motion.svelte';
  import At from './At.svelte';
  import { GATHERING_MS } from './deal';
  import type { Layout } from './geometry';

  let { layout }: { layout: Layout } = $props();

  const CARDS = 6;

  const box = $derived(layout.slots.get('stock'));
</script>

{#if box && !motion.off}
  <At {box}>
    {#each { length: CARDS }, at (at)}
      <div
        data-shuffled
        style:--side={at % 2 ? 1 : -1}
        style:animation-delay="{motion.paced(GATHERING_MS / 2 + at * 70)}ms"
      >
        <CardBack />
      </div>
    {/each}
  </At>
{/if}

<style>
  div {
    position: relative;
    grid-area: 1 / 1;
    border-radius: var(--card-radius);
    box-shadow: var(--shadow-card);
    pointer-events: none;
    animation: riffle calc(420ms * var(--pace)) ease-in-out infinite;
  }

  @keyframes riffle {
    50% {
      transform: translate(calc(var(--side) * 12%), -22%) rotate(calc(var(--side) * 9deg));
    }
  }
</style>
