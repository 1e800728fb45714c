<!-- A few named figures, large. -->
<script lang="ts">
  let { figures }: { figures: Record<string, string> } = $props();
</script>

<dl>
  {#each Object.entries(figures) as [name, figure] (name)}
    <div>
      <dt class="aside">{name}</dt>
      <dd>{figure}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    container-type: inline-size;
  }

  div {
    flex: 1 0 22%;
    padding: var(--space-2) min(var(--space-3), 2cqw);
    border-radius: var(--radius-m);
    background: var(--raised);
    white-space: nowrap;
  }

  /* Nine fill three rows evenly. */
  dl:has(> :nth-child(9)) div {
    flex-basis: 30%;
  }

  dt {
    font-size: clamp(var(--text-xs), 3.9cqw, var(--text-s));
  }

  dd {
    font-size: clamp(var(--text-m), 6cqw, var(--text-xl));
    font-weight: 600;
    line-height: 1.2;
  }
</style>
