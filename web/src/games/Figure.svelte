<!-- A named figure beside the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `unit` follows the figure, in small letters. */
  let { name, unit, children }: { name: string; unit?: string; children: Snippet } = $props();

  const id = $props.id();
</script>

<div role="group" aria-labelledby={id}>
  <span class="eyebrow" {id}>{name}</span>
  <p>
    <strong>{@render children()}</strong>{#if unit}<small>{unit}</small>{/if}
  </p>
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
  }

  /* Capitals would not leave four names room on a phone. */
  @media (max-width: 39rem), (max-height: 32rem) {
    span {
      letter-spacing: normal;
      text-transform: none;
    }
  }

  p {
    display: flex;
    gap: 0.2em;
    align-items: baseline;
  }

  small {
    color: var(--ink-soft);
    font-size: var(--figure-name, var(--text-xs));
  }

  strong {
    font-size: var(--figure-size, var(--text-l));
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }
</style>
