<!-- Says why the player is no longer who they were. -->
<script lang="ts">
  import { me, type Change } from '../state/me.svelte';
  import { t } from '../text';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';

  // The site has a dialog of its own for an erasure.
  const WHY: Record<Exclude<Change, 'erased'>, (args: { elsewhere: boolean }) => string> = {
    'signed-in': () => t('player-signed-in'),
    'signed-out': () => t('player-signed-out'),
    deleted: () => t('player-deleted'),
    loaded: (args) => t('player-loaded', args),
    afresh: (args) => t('player-afresh', args),
    ended: () => t('player-ended'),
    'not-deleted': () => t('player-not-deleted'),
    'perhaps-deleted': () => t('player-perhaps-deleted'),
    replaced: () => t('player-replaced'),
  };

  let read: typeof me.upheaval = $state.raw();
  const close = () => (read = me.upheaval);
</script>

{#if me.upheaval && me.upheaval !== read && me.upheaval.change !== 'erased'}
  {const change = $derived(me.upheaval.change)}
  {const elsewhere = $derived(me.upheaval.elsewhere)}
  <Dialog title={t('player-title', { change })} onclose={close}>
    <p>{WHY[change]({ elsewhere })}</p>
    {#snippet actions()}
      <Button kind="yellow" onclick={close}>{t('player-continue')}</Button>
    {/snippet}
  </Dialog>
{/if}
