<!-- One of the 52 elements. CSS transitions carry it, so any move may interrupt any other. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import CardBack from '../art/CardBack.svelte';
  import CardFace from '../art/CardFace.svelte';
  import { motion } from '../state/motion.svelte';
  import type { Point } from './geometry';
  import type { Sprite } from './sprites';

  interface Props {
    sprite: Sprite;
    /** Nothing is to be animated. */
    still: boolean;
    delayMs: number;
    /** How far the pointer has carried it. */
    carried: Point | null;
    raised: boolean;
    /** Changes each time that the card is refused; 0 for never. */
    refusal: number;
  }

  let { sprite, still, delayMs, carried, raised, refusal }: Props = $props();

  const ABOVE_ALL = 1_000_000;
  const SHAKE = [0, -7, 6, -4, 2, 0].map((by) => ({
    transform: `translateX(${by}%) rotate(${by / 4}deg)`,
  }));

  const transform = $derived.by(() => {
    const x = Math.round(sprite.x + (carried?.x ?? 0));
    const y = Math.round(sprite.y + (carried?.y ?? 0));
    return `translate(${x}px, ${y}px) rotate(${sprite.angle ?? 0}deg)`;
  });
  const card = $derived(sprite.card);
  const faceUp = $derived(card !== null);

  /** Keeps the face for as long as the card takes to turn away. */
  const linger: (node: Element) => { duration: number } = () => ({
    duration: still ? 0 : motion.paced(100),
  });

  // A card that is let go stays above the rest until it has sprung back.
  const held = $derived(carried !== null);
  let aloft = $state(false);
  $effect(() => {
    if (held) return void (aloft = true);
    const landing = setTimeout(() => (aloft = false), motion.paced(250));
    return () => clearTimeout(landing);
  });

  let body: HTMLElement;
  const shakes = $derived(refusal);
  $effect(() => {
    if (shakes && !untrack(() => still)) body.animate(SHAKE, 340);
  });

  // A card is drawn at its true size, which keeps it sharp. A change of size is eased from the old.
  const width = $derived(sprite.w);
  let lastWidth = untrack(() => width);
  $effect(() => {
    const ratio = lastWidth / width;
    lastWidth = width;
    if (ratio === 1 || untrack(() => still)) return;
    const shift = `${(ratio - 1) * 50}%`;
    body.animate(
      { transform: [`translate(${shift}, ${shift}) scale(${ratio})`, 'none'] },
      {
        duration: motion.paced(220),
        delay: untrack(() => delayMs),
        easing: 'ease-out',
        fill: 'backwards',
      },
    );
  });
</script>

<div
  class={['card', sprite.side, { faceUp, carried, raised, buried: sprite.buried }]}
  data-pile={sprite.pile}
  data-card={card}
  style:transform
  style:width="{width}px"
  style:height="{sprite.h}px"
  style:z-index={(sprite.layer ?? sprite.z) + (aloft ? ABOVE_ALL : 0)}
  style:--delay="{delayMs}ms"
>
  <div class="body" bind:this={body}>
    <div class="back"><CardBack /></div>
    <div class="face">
      {#if card}<div class="art" out:linger><CardFace {card} shown={sprite.shown} /></div>{/if}
    </div>
  </div>
</div>

<style>
  .card {
    position: absolute;
    top: 0;
    left: 0;
    /* With a layer each, a move paints nothing again. */
    will-change: transform;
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
  }

  .body,
  .back,
  .face,
  .art {
    position: absolute;
    inset: 0;
    border-radius: var(--card-radius);
  }

  /* Here and below, gaining a transform only when it is needed would cost that frame a layout. */
  .body {
    scale: 1;
    transition:
      scale var(--turn) ease-out,
      translate var(--turn) ease-out;
  }

  .carried .body,
  .raised .body {
    scale: 1.05;
  }

  .carried .face,
  .raised .face {
    box-shadow: var(--shadow-lift);
  }

  .raised .body {
    translate: 0 -5%;
  }

  /* A turn is two half turns: the side that shows goes edge on, and then the other opens. */
  .back,
  .face {
    box-shadow: var(--shadow-card);
    transform: scale(1) skewY(0deg);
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
