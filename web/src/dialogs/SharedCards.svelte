<!-- A deal's cards, to copy in our form or another program's. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { api, type Form, type Game, type Written } from '../api';
  import { formName, t } from '../text';
  import Button from '../ui/Button.svelte';
  import { copyFrom } from '../ui/clipboard';
  import Field from '../ui/Field.svelte';

  let { game, deal }: { game: Game; deal: string } = $props();

  let forms: Written[] = $state.raw([]);
  let form: Form = $state('piles');
  let said = $state('');
  let box: HTMLElement | undefined = $state();

  // Without the house's answer there is still our own form.
  $effect(() => {
    void api.table(game, deal, undefined, getAbortSignal()).then(
      (table) => (forms = table.forms),
      () => undefined,
    );
  });

  async function copy() {
    const field = box?.querySelector('textarea');
    if (field) said = (await copyFrom(field)) ? t('share-cards-copied') : t('share-cards-by-hand');
  }
</script>

<div class="stack" bind:this={box}>
  <Field
    label={t('share-cards')}
    value={forms.find((it) => it.form === form)?.text ?? deal}
    rows={4}
    readonly
  />
  <div class="cluster">
    {#if forms.length}
      <select aria-label={t('share-form')} bind:value={form} onchange={() => (said = '')}>
        {#each forms as { form } (form)}<option value={form}>{formName(form)}</option>{/each}
      </select>
    {/if}
    <Button onclick={copy}>{t('share-copy-cards')}</Button>
    <span class="aside" aria-live="polite">{said}</span>
  </div>
</div>

<style>
  .stack :global(textarea) {
    font-family: ui-monospace, monospace;
    font-size: var(--text-s);
  }

  select {
    min-height: 2.75rem;
    padding-inline: var(--space-3);
    border: 1px solid rgb(255 255 255 / 0.4);
    border-radius: var(--radius-s);
    background: var(--panel);
  }
</style>
