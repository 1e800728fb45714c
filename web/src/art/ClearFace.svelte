<!-- The rank and one suit sign, as large as the part that shows can hold them. -->
<svelte:options namespace="svg" />

<script lang="ts" module>
  /** The shares of a card's width and height, from its top left corner, that no other card hides. */
  export interface Shown {
    w: number;
    h: number;
  }
</script>

<script lang="ts">
  import { SUIT_PATHS, type Suit } from './suits';

  interface Props {
    suit: Suit;
    index: string;
    shown?: Shown;
  }

  let { suit, index, shown = { w: 1, h: 1 } }: Props = $props();

  /** At the face's own font size. The widest rank is the queen, and the ten is squeezed to that. */
  const RANK = { w: 27, h: 23 };
  const EDGE = 4;

  /** The centres and sizes of the two: side by side in a strip, else one above the other. */
  const [rank, sign] = $derived.by(() => {
    const [w, h] = [100 * shown.w, 140 * shown.h];
    if (h < w) {
      const size = Math.min(h - 2 * EDGE, w * 0.42);
      const y = Math.min(h / 2, size / 2 + 2 * EDGE) + 0.5;
      return [
        { x: w * 0.28, y, size },
        { x: w * 0.75, y, size },
      ] as const;
    }
    const size = Math.min(h * 0.43, ((w - 1.5 * EDGE) * RANK.h) / RANK.w);
    return [
      { x: w / 2, y: 2 * EDGE + size / 2, size },
      { x: w / 2, y: 4.5 * EDGE + size * 1.45, size: Math.min(size * 0.9, h * 0.38) },
    ] as const;
  });
  const scale = $derived(rank.size / RANK.h);
  const squeeze = $derived(index.length > 1 ? 0.82 : 1);
</script>

<text
  y={RANK.h / 2}
  style:transform="translate({rank.x}px, {rank.y}px) scale({scale * squeeze}, {scale})"
>
  {index}
</text>
<path
  d={SUIT_PATHS[suit]}
  style:transform="translate({sign.x}px, {sign.y}px) scale({sign.size / 96})"
/>

<style>
  text {
    font-weight: 650;
    text-anchor: middle;
  }

  text,
  path {
    transition: transform var(--travel, 0s) var(--ease-out);
  }
</style>
