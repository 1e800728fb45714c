<!-- Says that the server, or the browser's storage, is out of reach, for as long as it is. -->
<script lang="ts">
  import { connection } from '../api';
  import { t } from '../text';
  import Icon from './Icon.svelte';
  import { modals } from './modals.svelte';

  /** The dialog that holds it, if any. It speaks from the top one, where it can be heard. */
  let { within }: { within?: string } = $props();

  /** As a popover it is not clipped by a dialog. Safari 16 has none. */
  const raise = (notice: HTMLElement) => notice.showPopover?.();
</script>

{#if connection.lost && modals.top === within}
  <div class={{ within }} role="alert" popover="manual" {@attach raise}>
    <Icon name="alert" />
    {connection.storageFailed ? t('site-storage-failed') : t('ui-out-of-touch')}
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: var(--alert-inset, 0 0 auto);
    width: fit-content;
    margin-inline: auto;
    display: flex;
    gap: var(--space-2);
    align-items: center;
    max-width: calc(100vw - var(--space-4));
    margin-block: var(--space-2);
    padding: var(--space-2) var(--space-4);
    border: 1px solid var(--bad);
    border-radius: var(--radius-m);
    background: #6d1712;
    box-shadow: var(--shadow-lift);
    color: var(--ink);
    font-size: var(--text-s);
    pointer-events: none;
  }

  /* The place that the table chose for it may be where a dialog has its buttons. */
  .within {
    inset: 0 0 auto;
  }
</style>
