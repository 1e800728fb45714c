<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  let { title, icon, children }: { title?: string; icon?: IconName; children: Snippet } = $props();
  const id = $props.id();
</script>

<section aria-labelledby={title && id}>
  {#if title}
    <h2 {id}>
      {#if icon}<span><Icon name={icon} /></span>{/if}
      {title}
    </h2>
  {/if}
  {@render children()}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    min-width: 0;
    padding: clamp(var(--space-4), 2vw, var(--space-5));
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: color-mix(in srgb, var(--panel) 90%, transparent);
    box-shadow: var(--shadow-panel);
  }

  h2 {
    font-size: var(--text-l);
  }

  span {
    margin-right: var(--space-1);
    color: var(--gold);
    font-size: 0.9em;
  }
</style>
