<!-- A named figure beside the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { name, children }: { name: string; children: Snippet } = $props();

  const id = $props.id();
</script>

<div role="group" aria-labelledby={id}>
  <span class="eyebrow" {id}>{name}</span>
  <strong>{@render children()}</strong>
</div>

<style>
  div {
    display: grid;
    justify-items: center;
    line-height: 1.2;
    white-space: nowrap;
  }

  span {
    font-size: var(--figure-name, var(--text-xs));
    letter-spacing: clamp(0.03em, 0.12vw, 0.12em);
  }

  strong {
    font-size: var(--figure-size, var(--text-l));
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }
</style>
