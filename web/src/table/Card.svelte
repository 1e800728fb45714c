<!-- One of the 52 elements. CSS transitions carry it, so any move may interrupt any other. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import CardBack from '../art/CardBack.svelte';
  import CardFace from '../art/CardFace.svelte';
  import type { Point, Size } from './geometry';
  import type { Sprite } from './sprites';

  interface Props {
    sprite: Sprite;
    /** The size of the element. A sprite of another size is scaled. */
    size: Size;
    delayMs: number;
    /** How far the pointer has carried it. */
    carried: Point | null;
    raised: boolean;
    /** Changes each time that the card is refused; 0 for never. */
    refusal: number;
  }

  let { sprite, size, delayMs, carried, raised, refusal }: Props = $props();

  const ABOVE_ALL = 1_000_000;
  const SHAKE = [0, -7, 6, -4, 2, 0].map((by) => ({
    transform: `translateX(${by}%) rotate(${by / 4}deg)`,
  }));

  const transform = $derived.by(() => {
    const x = Math.round(sprite.x + (sprite.w - size.w) / 2 + (carried?.x ?? 0));
    const y = Math.round(sprite.y + (sprite.h - size.h) / 2 + (carried?.y ?? 0));
    return `translate(${x}px, ${y}px) rotate(${sprite.angle ?? 0}deg) scale(${sprite.w / size.w})`;
  });
  const card = $derived(sprite.card);
  const faceUp = $derived(card !== null);

  /** Keeps the face for as long as the card takes to turn away. */
  const linger: (node: Element) => { duration: number } = () => ({
    duration: prefersReducedMotion.current ? 0 : 100,
  });

  // A card that is let go stays above the rest until it has sprung back.
  const held = $derived(carried !== null);
  let aloft = $state(false);
  $effect(() => {
    if (held) return void (aloft = true);
    const landing = setTimeout(() => (aloft = false), 250);
    return () => clearTimeout(landing);
  });

  let body: HTMLElement;
  const shakes = $derived(refusal);
  $effect(() => {
    if (shakes && !prefersReducedMotion.current) body.animate(SHAKE, 340);
  });
</script>

<div
  class={['card', sprite.side, { faceUp, carried, raised, buried: sprite.buried }]}
  data-pile={sprite.pile}
  data-card={card}
  style:transform
  style:z-index={(sprite.layer ?? sprite.z) + (aloft ? ABOVE_ALL : 0)}
  style:--delay="{delayMs}ms"
>
  <div class="body" bind:this={body}>
    <div class="back"><CardBack /></div>
    <div class="face">
      {#if card}<div class="art" out:linger><CardFace {card} /></div>{/if}
    </div>
  </div>
</div>

<style>
  .card {
    position: absolute;
    top: 0;
    left: 0;
    width: var(--card-w);
    height: var(--card-h);
    transition:
      transform var(--travel) cubic-bezier(0.2, 0.8, 0.25, 1) var(--delay),
      visibility 0s;
  }

  .buried {
    visibility: hidden;
    transition-delay: var(--delay), calc(var(--travel) + var(--delay));
  }

  .carried {
    transition: none;
    will-change: transform;
  }

  .body,
  .back,
  .face,
  .art {
    position: absolute;
    inset: 0;
    border-radius: var(--card-radius);
  }

  .body {
    transition:
      scale var(--turn) ease-out,
      translate var(--turn) ease-out;
  }

  .carried .body,
  .raised .body {
    scale: 1.05;
    --shadow-card: var(--shadow-lift);
  }

  .raised .body {
    translate: 0 -5%;
  }

  /* A turn is two half turns: the side that shows goes edge on, and then the other opens.
     It is drawn flat, as a 3D transform would give every card a layer of its own. */
  .back,
  .face {
    box-shadow: var(--shadow-card);
    transition:
      transform var(--turn) ease-out calc(var(--delay) + var(--turn)),
      opacity 0s calc(var(--delay) + var(--turn));
  }

  .faceUp .back,
  .card:not(.faceUp) .face {
    transform: scale(0, 1.06) skewY(var(--lean));
    opacity: 0;
    transition:
      transform var(--turn) ease-in var(--delay),
      opacity 0s calc(var(--delay) + var(--turn));
  }

  .back {
    --lean: -8deg;
  }

  .face {
    --lean: 8deg;
  }

  .turning .back {
    transform: scale(0.6, 1.03) skewY(-3deg);
    transition-delay: 0s;
  }

  .peek .face::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: rgb(20 40 90 / 0.32);
  }

  @media (forced-colors: active) {
    .back,
    .face {
      forced-color-adjust: none;
      outline: 1px solid CanvasText;
    }

    .raised .face {
      outline: 3px solid Highlight;
    }
  }
</style>
