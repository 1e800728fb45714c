<!-- The time limits of a real TriPeaks game, and the relaxed game that has none. -->
<script lang="ts">
  import type { Limit } from '../state/time-limit';
  import { limits } from '../state/time-limit';
  import { t } from '../text';
  import Choice from '../ui/Choice.svelte';

  let { limit = $bindable() }: { limit: Limit } = $props();

  const options: [Limit, string][] = $derived([...limits(), ['relaxed', t('screen-relaxed')]]);
</script>

<div><Choice label={t('screen-limit')} {options} bind:value={limit} /></div>

<style>
  div {
    font-size: clamp(var(--text-xs), 4vw, var(--text-m));
  }

  div :global(label) {
    padding-inline: clamp(0.5em, 2.4vw, 0.85em);
  }
</style>
