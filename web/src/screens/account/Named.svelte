<!-- What a player with a name can do with their account. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api, type Account } from '../../api';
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

  let open: 'name' | 'password' | 'device' | 'sign-out' | undefined = $state();
  let account: Account = $state({ asks_password: true, has_password: true });
  const close = () => (open = undefined);
  const [task, leaving] = [new Task(), new Task()];
  onMount(() => void task.run(async () => (account = await api.account())));

  /** It asks afresh, so that a quick press or a change in another tab cannot skip the warning. */
  async function signOut() {
    account = await api.account();
    if (account.has_password) onsignout();
    else open = 'sign-out';
  }

  function renamed() {
    close();
    onsaid('');
  }

  function passwordChanged() {
    account = { asks_password: true, has_password: true };
    close();
    onsaid(t('account-password-changed'));
  }
</script>

<Panel title={t('account-yours')} icon="user">
  {#if account.asks_password}
    <p class="aside">{t('account-yours-about')}</p>
  {:else if open !== 'sign-out'}
    <p>{account.has_password ? t('account-rescue') : t('account-no-password')}</p>
    <NewPassword asksOld={false} ondone={passwordChanged} />
  {/if}
  <Trouble text={task.trouble} />
  <div class="cluster">
    <Button onclick={() => (open = 'name')}>{t('account-change-name')}</Button>
    {#if account.asks_password}
      <Button onclick={() => (open = 'password')}>{t('account-change-password')}</Button>
    {/if}
  </div>
</Panel>
<Panel title={t('account-devices')} icon="device">
  <p class="aside">{t('account-devices-about')}</p>
  <Trouble text={leaving.trouble} />
  <div class="cluster">
    <Button icon="qr" onclick={() => (open = 'device')}>{t('account-add-device')}</Button>
    <Button icon="exit" onclick={() => leaving.run(signOut)}>{t('account-sign-out')}</Button>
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
{:else if open === 'sign-out'}
  <Dialog title={t('account-sign-out-title')} onclose={close}>
    <p>{t('account-no-way-back')}</p>
    <NewPassword asksOld={false} verb={t('account-save-sign-out')} ondone={onsignout} />
    {#snippet actions()}
      <Button kind="danger" onclick={onsignout}>{t('account-sign-out-anyway')}</Button>
    {/snippet}
  </Dialog>
{/if}
