<!-- The time limits of a TriPeaks game that counts, and the relaxed game that has none. -->
<script lang="ts">
  import { countedLimits, type Limit } from '../state/time-limit';
  import { t } from '../text';
  import Choice from '../ui/Choice.svelte';

  let { limit = $bindable() }: { limit: Limit } = $props();
</script>

<div><Choice label={t('screen-limit')} options={countedLimits()} bind:value={limit} /></div>

<style>
  div {
    font-size: clamp(var(--text-xs), 4vw, var(--text-m));
  }

  div :global(label) {
    padding-inline: clamp(0.5em, 2.4vw, 0.85em);
  }
</style>
