<!-- A sum that counts to each new value. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { cubicOut } from 'svelte/easing';
  import { Tween } from 'svelte/motion';
  import { motion } from '../state/motion.svelte';
  import { play } from '../sound';
  import { money } from '../text';

  interface Props {
    pence: number;
    sound?: boolean;
    /** It falls in one step, as a jackpot does, and so never holds the sums between. */
    resets?: boolean;
  }

  let { pence, sound = false, resets = false }: Props = $props();

  const sum = $derived(pence);
  const shown = Tween.of(() => sum, {
    easing: cubicOut,
    duration: (from, to) =>
      motion.off || (resets && to < from)
        ? 0
        : motion.paced(Math.min(1400, 250 + 40 * Math.sqrt(Math.abs(to - from)))),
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
