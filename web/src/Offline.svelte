<!-- Says that the server is out of reach, for as long as it is. -->
<script lang="ts">
  import { connection } from './api/connection.svelte';
  import Icon from './ui/Icon.svelte';

  /** As a popover it lies above any open dialog. Safari 16 has none. */
  const raise = (notice: HTMLElement) => notice.showPopover?.();
</script>

{#if connection.lost}
  <div role="alert" popover="manual" {@attach raise}>
    <Icon name="alert" /> The server cannot be reached. Trying again…
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: 0 0 auto;
    width: fit-content;
    margin-inline: auto;
    display: flex;
    gap: var(--space-2);
    align-items: center;
    max-width: calc(100vw - var(--space-4));
    margin-top: var(--space-2);
    padding: var(--space-2) var(--space-4);
    border: 1px solid var(--bad);
    border-radius: var(--radius-m);
    background: #6d1712;
    box-shadow: var(--shadow-lift);
    color: var(--ink);
    font-size: var(--text-s);
    pointer-events: none;
  }
</style>
