<!-- Draws a table, and animates the difference from the one before. It takes no input. -->
<script lang="ts">
  import { motion } from '../state/motion.svelte';
  import At from './At.svelte';
  import Card from './Card.svelte';
  import type { Box, Layout, Placed, Point } from './geometry';
  import type { Stock } from './kind';
  import { turnsWasteOver } from './moves';
  import { sameSlot, type Piece } from './pieces';
  import Pointer from './Pointer.svelte';
  import Slots from './Slots.svelte';
  import { follow, type Sprite } from './sprites';

  interface Props {
    layout: Layout;
    stock: Stock;
    placed: Placed[];
    /** Cards that would only shift along their pile are to stay where they are for now. */
    moversOnly?: boolean;
    highlight?: string | null;
    tone?: 'good' | 'bad';
    /** How long a piece waits before it sets off. */
    delayMs?: (piece: Piece) => number;
    /** The cards in hand, and how far a pointer has carried them. */
    held?: string[];
    carriedBy?: Point | null;
    /** Cards that wait to hear where they go. */
    waiting?: string[];
    refused?: { pieces: Piece[]; count: number } | null;
    /** The places that take the card in hand. */
    lit?: Box[];
  }

  let {
    layout,
    stock,
    placed,
    moversOnly = false,
    highlight,
    tone,
    delayMs,
    held = [],
    carriedBy = null,
    waiting = [],
    refused,
    lit = [],
  }: Props = $props();

  let last: Sprite[] = [];
  const sprites = $derived((last = follow(last, placed, moversOnly)));

  // A resized table is redrawn in place: cards that chased the window's edge would look adrift.
  let drawnFor: Layout | undefined = $state.raw();
  $effect(() => {
    const drawn = layout;
    let frame = requestAnimationFrame(
      () => (frame = requestAnimationFrame(() => (drawnFor = drawn))),
    );
    return () => cancelAnimationFrame(frame);
  });
  const still = $derived(drawnFor !== layout || motion.off);
</script>

<div class={['cards', { still }]} aria-hidden="true" style:--card-w="{layout.card.w}px">
  <Slots {layout} turnsOver={turnsWasteOver(placed, stock)} />
  <div class="layer">
    {#each sprites as sprite (sprite.id)}
      {const inHand = $derived(held.includes(sprite.card ?? ''))}
      <Card
        {sprite}
        {still}
        delayMs={delayMs?.(sprite) ?? 0}
        carried={inHand ? carriedBy : null}
        raised={inHand || waiting.includes(sprite.card ?? '')}
        refusal={refused?.pieces.some((it) => sameSlot(it, sprite)) ? refused.count : 0}
      />
    {/each}
    {#each lit as box (box)}<div class="glow"><At {box}><div class="lit"></div></At></div>{/each}
  </div>
  {#if highlight}
    {#key highlight}<Pointer {layout} {placed} move={highlight} {tone} />{/key}
  {/if}
</div>

<style>
  .cards,
  .layer {
    position: absolute;
    inset: 0;
    isolation: isolate;
    pointer-events: none;
  }

  /* Over the cards that lie still, and under those in hand. */
  .glow {
    position: absolute;
    z-index: 999999;
  }

  .lit {
    border-radius: var(--card-radius);
    outline: max(2px, var(--card-w) / 32) solid var(--glow);
    box-shadow: 0 0 calc(var(--card-w) / 5) var(--glow);
  }

  .cards {
    --travel: 0s;
    --turn: 0s;
  }

  .cards:not(.still) {
    --travel: calc(280ms * var(--pace));
    --turn: calc(95ms * var(--pace));
  }
</style>
