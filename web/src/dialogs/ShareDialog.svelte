<script lang="ts">
  import type { Game } from '../api';
  import { isLocal } from '../state/links';
  import { t } from '../text';
  import Button from '../ui/Button.svelte';
  import { copyFrom } from '../ui/clipboard';
  import Dialog from '../ui/Dialog.svelte';
  import Disclosure from '../ui/Disclosure.svelte';
  import Field from '../ui/Field.svelte';
  import Code from './fairness/Code.svelte';
  import { shareLink, type Shared } from './share';
  import SharedCards from './SharedCards.svelte';

  let { game, practice, onclose }: { game: Game; practice: Shared; onclose: () => void } = $props();

  const link = $derived(shareLink(game, practice));
  let said = $state('');
  let box: HTMLElement | undefined = $state();

  async function copy() {
    const field = box?.querySelector('input');
    if (field) said = (await copyFrom(field)) ? t('share-copied') : t('share-by-hand');
  }
</script>

<Dialog title={t('share-title')} {onclose}>
  <div bind:this={box}>
    <Field label={t('share-link')} value={link} readonly>
      <Button kind="yellow" onclick={copy} autofocus>{t('share-copy')}</Button>
    </Field>
    <p class="aside" role="status">{said || t('share-about')}</p>
  </div>
  {#if isLocal()}
    <p class="aside">
      {t('share-local')}
    </p>
  {/if}
  <Disclosure name={t('share-more')}>
    {#if practice.number && !practice.daily}
      <Code name={t('share-number')} text={String(practice.number)} />
    {/if}
    <SharedCards {game} deal={practice.deal} />
  </Disclosure>
</Dialog>
