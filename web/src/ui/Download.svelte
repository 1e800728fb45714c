<!-- A link to a file that is asked of the house when it is pressed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../text';
  import Button from './Button.svelte';
  import { handOver } from './hand-over';
  import { Task } from './task.svelte';
  import Trouble from './Trouble.svelte';

  let { name, file, children }: { name: string; file: () => Promise<Blob>; children: Snippet } =
    $props();

  const saving = new Task();
  /** A file that took so long that the share sheet needs another tap. */
  let ready: File | undefined = $state.raw();

  const fetchFile = () => file().then((blob) => new File([blob], name, { type: blob.type }));

  function save(event: Event) {
    event.preventDefault();
    void saving.run(async () => {
      const made = ready ?? (await fetchFile());
      ready = (await handOver(made)) === 'needs-tap' ? made : undefined;
    });
  }
</script>

<Button
  size="s"
  kind={ready ? 'yellow' : 'plain'}
  icon="download"
  href="#{name}"
  aria-busy={saving.busy}
  aria-live="polite"
  onclick={save}
>
  {#if ready}{t('ui-file-ready')}{:else}{@render children()}{/if}
</Button>
<Trouble text={saving.trouble} />
