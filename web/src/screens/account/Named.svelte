<!-- What a player with a name can do with their account. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api } from '../../api';
  import { t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { Task } from '../../ui/task.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import DeviceDialog from './DeviceDialog.svelte';
  import NewName from './NewName.svelte';
  import NewPassword from './NewPassword.svelte';

  let { onsignout, onsaid }: { onsignout: () => void; onsaid: (news: string) => void } = $props();

  let open: 'name' | 'password' | 'device' | undefined = $state();
  let asksPassword = $state(true);
  const close = () => (open = undefined);
  const task = new Task();
  onMount(() => void task.run(async () => (asksPassword = (await api.account()).asks_password)));

  function renamed() {
    close();
    onsaid('');
  }

  function passwordChanged() {
    asksPassword = true;
    close();
    onsaid(t('account-password-changed'));
  }
</script>

<Panel title={t('account-yours')} icon="user">
  {#if asksPassword}
    <p class="aside">{t('account-yours-about')}</p>
  {:else}
    <p>{t('account-rescue')}</p>
    <NewPassword asksOld={false} ondone={passwordChanged} />
  {/if}
  <Trouble text={task.trouble} />
  <div class="cluster">
    <Button onclick={() => (open = 'name')}>{t('account-change-name')}</Button>
    {#if asksPassword}
      <Button onclick={() => (open = 'password')}>{t('account-change-password')}</Button>
    {/if}
  </div>
</Panel>
<Panel title={t('account-devices')} icon="device">
  <p class="aside">{t('account-devices-about')}</p>
  <div class="cluster">
    <Button icon="qr" onclick={() => (open = 'device')}>{t('account-add-device')}</Button>
    <Button icon="exit" onclick={onsignout}>{t('account-sign-out')}</Button>
  </div>
</Panel>

{#if open === 'name'}
  <Dialog title={t('account-change-name')} onclose={close}><NewName ondone={renamed} /></Dialog>
{:else if open === 'password'}
  <Dialog title={t('account-change-password')} onclose={close}>
    <NewPassword asksOld ondone={passwordChanged} />
  </Dialog>
{:else if open === 'device'}
  <DeviceDialog onclose={close} />
{/if}
