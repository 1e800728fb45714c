<!-- Says that the server, or the browser's storage, is out of reach, for as long as it is. -->
<script lang="ts" module>
  /** How many screens have a place of their own for it. */
  let hosts = $state(0);
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { connection } from '../api';
  import { t } from '../text';
  import Icon from './Icon.svelte';
  import { modals } from './modals.svelte';

  interface Props {
    /** The dialog that holds it, if any. It speaks from the top one, where it can be heard. */
    within?: string;
    /** It lies where it is put, and stands in for the one that floats over the page. */
    inline?: boolean;
  }

  let { within, inline = false }: Props = $props();

  onMount(() => {
    if (!inline) return;
    hosts++;
    return () => hosts--;
  });

  /** As a popover it is not clipped by a dialog. Safari 16 has none. */
  const raise = (notice: HTMLElement) => notice.showPopover?.();
</script>

{#if connection.lost && modals.top === within && (inline || within || !hosts)}
  <div role="alert" popover={inline ? undefined : 'manual'} {@attach !inline && raise}>
    <Icon name="alert" />
    {connection.storageFailed ? t('site-storage-failed') : t('ui-out-of-touch')}
  </div>
{/if}

<style>
  div {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-2) var(--space-4);
    border: 1px solid var(--bad);
    border-radius: var(--radius-m);
    background: #6d1712;
    box-shadow: var(--shadow-lift);
    color: var(--ink);
    font-size: var(--text-s);
    pointer-events: none;
  }

  [popover] {
    position: fixed;
    inset: 0 0 auto;
    width: fit-content;
    max-width: calc(100vw - var(--space-4));
    margin: var(--space-2) auto;
  }
</style>
