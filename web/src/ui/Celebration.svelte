<!-- Plays once, over everything, and takes no input. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { motion } from '../state/motion.svelte';
  import { play } from '../sound';
  import { draw, sparksFor, type Occasion } from './sparks';

  interface Props {
    kind: Occasion;
    /** Where a peak or a milestone was, in client pixels. */
    at?: { x: number; y: number };
    /** Which peak it was to fall, or which milestone was reached, from 1. */
    step?: number;
    ondone?: () => void;
  }

  let { kind, at, step: nth, ondone }: Props = $props();

  /** Keeps a frame cheap on a large screen. */
  const MOST_PIXELS = 2_500_000;
  let canvas: HTMLCanvasElement;

  onMount(() => {
    play(kind, nth);
    const pen = canvas.getContext('2d');
    if (!pen || motion.off) return void ondone?.();

    const [width, height] = [innerWidth, innerHeight];
    const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    [canvas.width, canvas.height] = [width * density, height * density];
    pen.scale(density, density);
    const sparks = sparksFor(kind, width, height, at, nth);
    const end = Math.max(...sparks.map(({ born, life }) => born + life));

    let frame = requestAnimationFrame((start) => {
      // A frame late, so that it lies above a dialog that opens with it.
      canvas.showPopover?.();
      const step = (now: number) => {
        const time = (now - start) / 1000;
        pen.clearRect(0, 0, width, height);
        for (const spark of sparks) draw(pen, spark, time);
        if (time < end) return void (frame = requestAnimationFrame(step));
        canvas.hidePopover?.();
        ondone?.();
      };
      step(start);
    });
    return () => cancelAnimationFrame(frame);
  });
</script>

<canvas bind:this={canvas} popover="manual" aria-hidden="true"></canvas>

<style>
  canvas {
    position: fixed;
    inset: 0;
    width: 100vw;
    height: 100dvh;
    padding: 0;
    border: 0;
    background: none;
    pointer-events: none;
    forced-color-adjust: none;
  }
</style>
