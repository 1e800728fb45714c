<!-- A named figure beside the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    /** Follows the figure, in small letters. */
    unit?: string;
    /** On either side of the name. */
    before?: Snippet;
    after?: Snippet;
    children: Snippet;
  }

  let { name, unit, before, after, children }: Props = $props();

  const id = $props.id();
</script>

<div role="group" aria-labelledby={id}>
  <div class="name">
    {@render before?.()}<span class="eyebrow" {id}>{name}</span>{@render after?.()}
  </div>
  <p>
    <strong>{@render children()}</strong>{#if unit}<small>{unit}</small>{/if}
  </p>
</div>

<style>
  .name {
    display: flex;
    align-items: center;
  }

  [role='group'] {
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
