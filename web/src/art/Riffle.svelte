<!-- Cards being riffled, in a grid of one cell, for as long as it is mounted. -->
<script lang="ts">
  import { motion } from '../state/motion.svelte';
  import CardBack from './CardBack.svelte';

  let { afterMs = 0 }: { afterMs?: number } = $props();

  const CARDS = 6;
</script>

{#each { length: motion.off ? 0 : CARDS }, at (at)}
  <div
    data-shuffled
    style:--side={at % 2 ? 1 : -1}
    style:animation-delay="{motion.paced(afterMs + at * 70)}ms"
  >
    <CardBack />
  </div>
{/each}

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
