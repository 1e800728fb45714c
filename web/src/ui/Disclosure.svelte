<!-- Something that few players want, folded away under its name. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  let {
    name,
    open = $bindable(false),
    children,
  }: { name: string; open?: boolean; children: Snippet } = $props();
</script>

<details bind:open>
  <summary class="row"><span><Icon name="right" /></span>{name}</summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  summary {
    align-items: center;
    min-height: var(--target-s);
    color: var(--ink-soft);
    font-weight: 550;
    line-height: 1.2;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  span {
    display: flex;
    transition: rotate var(--quick);
  }

  [open] span {
    rotate: 90deg;
  }

  div {
    padding-top: var(--space-2);
  }
</style>
