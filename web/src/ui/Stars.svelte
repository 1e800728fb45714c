<!-- A daily's three stars, with how many are earned for a screen reader. -->
<script lang="ts">
  import { t } from '../text';
  import Star from './Star.svelte';

  let { stars }: { stars: boolean[] } = $props();
</script>

<span role="img" aria-label={t('daily-stars', { stars: stars.filter(Boolean).length })}>
  {#each stars as earned, at (at)}<Star {earned} />{/each}
</span>

<style>
  span {
    display: inline-flex;
    vertical-align: -0.25em;
  }
</style>
