<!-- A sum that counts to each new value. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { cubicOut } from 'svelte/easing';
  import { prefersReducedMotion, Tween } from 'svelte/motion';
  import { play } from '../sound';
  import { money } from '../text';

  let { pence, sound = false }: { pence: number; sound?: boolean } = $props();

  const sum = $derived(pence);
  const shown = Tween.of(() => sum, {
    easing: cubicOut,
    duration: (from, to) =>
      prefersReducedMotion.current ? 0 : Math.min(1400, 250 + 40 * Math.sqrt(Math.abs(to - from))),
  });

  let last = untrack(() => sum);
  $effect(() => {
    if (sum > last) untrack(() => sound && play('money'));
    last = sum;
  });
</script>

<span class={{ rising: shown.current < sum }}>{money(Math.round(shown.current))}</span>

<style>
  span {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    transition: color var(--slow);
  }

  .rising {
    color: var(--glow);
  }
</style>
