<script lang="ts">
  import Icon from './Icon.svelte';

  /** `fresh`: it was earned just now. */
  let { earned, fresh = false }: { earned: boolean; fresh?: boolean } = $props();
</script>

<span class={{ earned, fresh }}><Icon name="star" /></span>

<style>
  span {
    display: inline-flex;
    color: var(--ink-faint);
  }

  .earned {
    color: var(--gold);
  }

  .earned :global(svg) {
    fill: currentcolor;
  }

  .fresh {
    filter: drop-shadow(0 0 0.3em var(--gold-soft));
    animation: earn calc(var(--slow) * 1.5) var(--ease-spring) var(--star-delay, 0s) backwards;
  }

  @keyframes earn {
    from {
      transform: scale(0) rotate(-90deg);
    }
  }
</style>
