<!-- Cards laid out as a picture. Lengths are in card widths; it is as large as its parent allows. -->
<script lang="ts" module>
  export interface Laid {
    /** Face down if left out. */
    card?: string;
    x: number;
    y: number;
    degrees?: number;
    lit?: boolean;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import CardBack from './CardBack.svelte';
  import CardFace from './CardFace.svelte';

  interface Props {
    cards: Laid[];
    width: number;
    height: number;
    /** Drawn above the cards. In here, 1em is a card's width. */
    children?: Snippet;
  }

  let { cards, width, height, children }: Props = $props();
</script>

<div class="bounds" aria-hidden="true">
  <div
    class="spread"
    style:font-size="min(100cqw / {width}, 100cqh / {height})"
    style:width="{width}em"
    style:height="{height}em"
  >
    {#each cards as { card, x, y, degrees = 0, lit }, at (at)}
      <div class={['laid', { lit }]} style:translate="{x}em {y}em" style:rotate="{degrees}deg">
        {#if card}<CardFace {card} />{:else}<CardBack />{/if}
      </div>
    {/each}
    {@render children?.()}
  </div>
</div>

<style>
  .bounds {
    position: relative;
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    container-type: size;
  }

  .spread {
    position: relative;
  }

  .laid {
    position: absolute;
    width: 1em;
    height: 1.4em;
    border-radius: var(--card-radius);
    box-shadow: var(--shadow-card);
  }

  .lit {
    box-shadow:
      0 0 0 0.045em var(--glow),
      0 0 0.3em var(--glow);
  }
</style>
