<!-- A link to a file that is asked of the house when it is pressed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { reason } from '../text';
  import Button from './Button.svelte';
  import Trouble from './Trouble.svelte';

  let { name, file, children }: { name: string; file: () => Promise<Blob>; children: Snippet } =
    $props();

  /** Long enough for any browser to have read the file. */
  const KEPT_MS = 60_000;

  let busy = $state(false);
  let trouble = $state('');

  async function save(event: Event) {
    event.preventDefault();
    if (busy) return;
    [busy, trouble] = [true, ''];
    try {
      const href = URL.createObjectURL(await file());
      Object.assign(document.createElement('a'), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
    } catch (error) {
      trouble = reason(error);
    }
    busy = false;
  }
</script>

<Button size="s" icon="download" href="#{name}" aria-busy={busy} onclick={save}>
  {@render children()}
</Button>
{#if trouble}<Trouble text={trouble} />{/if}
