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

  /** What the next card leaves of one, if they are fanned down or across. */
  function shownOf({ x, y }: Laid, next: Laid = { x: Infinity, y }) {
    const [across, down] = [next.x - x, (next.y - y) / 1.4];
    if (across === 0 && down > 0) return { w: 1, h: Math.min(down, 1) };
    return across > 0 && Math.abs(down) < 0.2 ? { w: Math.min(across, 1), h: 1 } : undefined;
  }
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
        {#if card}<CardFace {card} shown={shownOf({ x, y }, cards[at + 1])} />{:else}<CardBack
          />{/if}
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
