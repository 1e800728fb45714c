<script lang="ts">
  import { SUIT_PATHS, type Suit } from './suits';

  let { suit }: { suit: Suit } = $props();
</script>

<svg viewBox="-50 -50 100 100" aria-hidden="true"><path d={SUIT_PATHS[suit]} /></svg>

<style>
  svg {
    width: 1em;
    height: 1em;
    fill: currentColor;
  }
</style>
