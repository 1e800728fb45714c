<!-- A few named figures, large. -->
<script lang="ts">
  /** `leading`: they are the first thing to be seen. */
  let { figures, leading = false }: { figures: Record<string, string>; leading?: boolean } =
    $props();
</script>

<dl class={{ leading }}>
  {#each Object.entries(figures) as [name, figure] (name)}
    <div>
      <dt class="aside">{name}</dt>
      <dd class={{ 'gold-text': leading }}>{figure}</dd>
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
    flex: 1 0 17%;
    padding: var(--space-2) min(var(--space-3), 2cqw);
    border-radius: var(--radius-m);
    background: var(--raised);
    white-space: nowrap;
  }

  dt {
    font-size: clamp(var(--text-xs), 3.9cqw, var(--text-s));
  }

  dd {
    font-size: clamp(var(--text-m), 6cqw, var(--text-xl));
    font-weight: 600;
    line-height: 1.2;
  }

  .leading div {
    background: none;
    text-align: center;
  }

  .leading dd {
    font-size: var(--text-xxl);
  }
</style>
