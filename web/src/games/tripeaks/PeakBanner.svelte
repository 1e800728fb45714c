<!-- Stands for a moment where a summit stood: which peak it was, and what it added. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../text';
  import Icon from '../../ui/Icon.svelte';

  let { peak, bonus }: { peak: number; bonus: number } = $props();

  const SHOWN_MS = 2_200;

  let shown = $state(true);
  onMount(() => {
    const timer = setTimeout(() => (shown = false), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if shown}
  <div data-peak={peak} aria-hidden="true">
    <Icon name="peaks" />
    <span>{t('peaks-peak', { peak })}</span>
    <strong class="gold-text">{t('peaks-earned', { points: bonus })}</strong>
  </div>
{/if}

<style>
  div {
    display: grid;
    place-self: center;
    justify-items: center;
    padding: 0.5em 0.8em 0.4em;
    border: 1px solid var(--gold);
    border-radius: var(--radius-m);
    background: var(--panel);
    box-shadow: 0 0 1.5em var(--gold-soft);
    color: var(--gold);
    font-size: max(var(--text-s), var(--size) * 0.17);
    line-height: 1.15;
    white-space: nowrap;
    pointer-events: none;
    animation: land var(--slow) var(--ease-spring);
  }

  span {
    color: var(--ink);
  }

  strong {
    font-size: 1.6em;
  }

  @keyframes land {
    from {
      opacity: 0;
      transform: scale(0.4);
    }
  }
</style>
