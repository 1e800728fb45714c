<!-- Stands where a list or chart will be, once there are games to show. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Spread from '../art/Spread.svelte';

  let { children }: { children: Snippet } = $props();

  const cards = [
    { x: 0.2, y: 0.2, degrees: -14 },
    { x: 0.65, y: 0.1 },
    { x: 1.1, y: 0.2, degrees: 14, card: 'AS' },
  ];
</script>

<div class="empty column">
  <div class="picture"><Spread {cards} width={2.3} height={1.8} /></div>
  <p>{@render children()}</p>
</div>

<style>
  .empty {
    padding: var(--space-5) 0;
    color: var(--ink-soft);
    text-align: center;
    text-wrap: balance;
  }

  .picture {
    height: 5.5rem;
  }
</style>
