<!-- One of the seven piles, in the picture of a table that is being set up. -->
<script lang="ts">
  import { UNKNOWN } from '../../table/pieces';
  import { gapsIn } from './runs';
  import SmallCard from './SmallCard.svelte';

  /** `lit` are the places among the face-up cards that are asked about. */
  let { down, up, lit }: { down: number; up: string[]; lit: number[] } = $props();

  const gaps = $derived(gapsIn(up, 0));
</script>

<div class="pile">
  {#if down}<div class="backs"><SmallCard word={UNKNOWN} down count={down} /></div>{/if}
  {#each up as word, index (index)}
    {const like = $derived(gaps.find((gap) => gap.index === index)?.pair[0])}
    <div><SmallCard word={like ?? word} unsure={!!like} lit={lit.includes(index)} /></div>
  {:else}
    {#if !down}<div><SmallCard /></div>{/if}
  {/each}
</div>

<style>
  .pile {
    display: flex;
    flex-direction: column;
    padding: 0 2px;
    overflow: hidden;
  }

  /* A long pile first loses the foot of its last card, and only then closes up. */
  .pile > div {
    flex: 0 1 calc(var(--corner) * 1.05);
    min-height: 0;
  }

  /* Their count must show. */
  .pile > .backs {
    flex: 0 0 max(var(--corner), var(--text-xs) * 1.3);
  }

  .pile > :last-child {
    flex: 1 0 var(--corner);
  }
</style>
