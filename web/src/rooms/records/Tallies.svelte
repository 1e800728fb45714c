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
  }

  div {
    flex: 1 0 max(22%, 5.75rem);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-m);
    background: var(--raised);
    white-space: nowrap;
  }

  dd {
    font-size: clamp(var(--text-l), 2.2vw, var(--text-xl));
    font-weight: 600;
    line-height: 1.2;
  }
</style>
