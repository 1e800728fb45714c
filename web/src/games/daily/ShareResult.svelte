<!-- Shows the lines to share, and copies them. -->
<script lang="ts">
  import { t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import { copyFrom } from '../../ui/clipboard';
  import Dialog from '../../ui/Dialog.svelte';

  let { text, onclose }: { text: string; onclose: () => void } = $props();

  let field: HTMLTextAreaElement | undefined = $state();
  let said = $state('');

  async function copy() {
    if (field) said = t('daily-share-copied', { copied: await copyFrom(field) });
  }
</script>

<Dialog title={t('daily-share-title')} {onclose}>
  <textarea
    bind:this={field}
    aria-label={t('daily-share-title')}
    rows={text.split('\n').length + 1}
    readonly
    value={text}></textarea>
  <p class="aside" role="status">{said || t('daily-share-about')}</p>
  {#snippet actions()}
    <Button kind="yellow" autofocus onclick={copy}>{t('share-copy')}</Button>
  {/snippet}
</Dialog>

<style>
  textarea {
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-m);
    background: var(--well);
    font-size: var(--text-s);
    resize: none;
  }
</style>
