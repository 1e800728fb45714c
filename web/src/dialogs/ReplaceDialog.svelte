<!-- Asks before the player's data is replaced whole, and then replaces it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Unreachable } from '../api';
  import { me } from '../state/me.svelte';
  import { t } from '../text';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { Task } from '../ui/task.svelte';
  import Trouble from '../ui/Trouble.svelte';

  interface Props {
    title: string;
    /** The words on the button that does it. */
    confirm: string;
    change: 'loaded' | 'afresh';
    send: () => Promise<unknown>;
    onclose: () => void;
    children: Snippet;
  }

  let { title, confirm, change, send, onclose, children }: Props = $props();

  const replacing = new Task();

  // Once it is confirmed it cannot be called off, so the question stays until it is done.
  const close = () => replacing.busy || onclose();

  const replace = () =>
    replacing.run(async () => {
      try {
        await send();
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
        replacing.trouble = t('save-in-doubt');
        return void me.check();
      }
      me.replaced(change);
    });
</script>

<Dialog {title} onclose={close}>
  {@render children()}
  <Trouble text={replacing.trouble} />
  {#snippet actions()}
    <Button autofocus aria-disabled={replacing.busy} onclick={close}>{t('save-keep')}</Button>
    <Button kind="danger" aria-busy={replacing.busy} onclick={replace}>{confirm}</Button>
  {/snippet}
</Dialog>
