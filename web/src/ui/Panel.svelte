<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon, { type IconName } from './Icon.svelte';

  let { title, icon, children }: { title?: string; icon?: IconName; children: Snippet } = $props();
  const id = $props.id();
</script>

<section class="panel" aria-labelledby={title && id}>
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
    min-width: 0;
    padding: clamp(var(--space-4), 2vw, var(--space-5));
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
