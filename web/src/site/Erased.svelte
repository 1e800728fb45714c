<!-- Says that the browser has erased the games, and offers the way back. -->
<script lang="ts">
  import LoadSave from '../dialogs/LoadSave.svelte';
  import { me } from '../state/me.svelte';
  import { t } from '../text';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { Task } from '../ui/task.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { erasure } from './erasure';

  let untold = $state(erasure.untold);
  const checking = new Task();

  erasure.listen(() => {
    if (erasure.untold && !untold) me.replaced('erased');
    untold = erasure.untold;
  });

  $effect(() => {
    if (untold && me.upheaval?.change === 'loaded') erasure.told();
  });
</script>

{#if untold && me.current}
  {const player = $derived(me.current)}
  <Dialog title={t('site-erased-title')} onclose={erasure.told}>
    <p role="status">{checking.busy ? t('save-checking') : t('site-erased')}</p>
    <Trouble text={checking.trouble} />
    {#snippet actions()}
      <Button onclick={erasure.told}>{t('player-continue')}</Button>
      <LoadSave {player} {checking} kind="yellow" />
    {/snippet}
  </Dialog>
{/if}
