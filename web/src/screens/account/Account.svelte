<script lang="ts">
  import { fairness } from '../../state/fairness.svelte';
  import { me, type Change } from '../../state/me.svelte';
  import { Rich, paragraph, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import Exports from '../records/Exports.svelte';
  import Screen from '../Screen.svelte';
  import { Task } from '../../ui/task.svelte';
  import Credentials from './Credentials.svelte';
  import Named from './Named.svelte';

  const task = new Task();
  let asking = $state(false);
  let news = $state('');
  const SAID: Partial<Record<Change, string>> = {
    'signed-out': t('account-signed-out'),
    deleted: t('account-deleted'),
  };
  const done = $derived((me.asked && SAID[me.asked]) ?? '');

  function leave(how: () => Promise<unknown>) {
    [asking, news] = [false, ''];
    fairness.forgetSeed();
    void task.run(how);
  }
</script>

{#snippet name(text: string)}<b><bdi>{text}</bdi></b>{/snippet}

<Screen title={t('account-title')}>
  {#snippet tools()}
    <p role="status">
      {#if me.current?.name && news}{news}{:else if me.current?.name}
        <Rich id="account-signed-in" args={{ name: me.current.name }} {name} />
      {:else if me.current?.shared}{paragraph(done, t('account-guest'))}{/if}
    </p>
  {/snippet}
  <Trouble text={task.trouble} />
  {#if me.current}
    <div class="panels">
      {#if !me.current.shared}
        <Panel title={t('account-alone')} icon="user">
          <p class="aside">
            <Rich id="account-alone-about" />
          </p>
        </Panel>
      {:else if me.current.name}
        <Named onsignout={() => leave(me.signOut)} onsaid={(said) => (news = said)} />
      {:else}
        <Panel title={t('account-choose')} icon="user">
          <p class="aside">
            {t('account-choose-about', { balance: me.current.balance })}
          </p>
          <Credentials choosing />
        </Panel>
        <Panel title={t('account-have-name')} icon="check">
          <p class="aside">
            {t('account-have-name-about')}
          </p>
          <Credentials />
          <p class="aside">{t('account-forgot')}</p>
        </Panel>
      {/if}
      <Panel title={t('account-data')} icon="download">
        <p class="aside">{t('account-data-about')}</p>
        <Exports />
        {#if me.current.shared}
          <div>
            <Button size="s" kind="danger" onclick={() => (asking = true)}>
              {t('account-delete')}
            </Button>
          </div>
        {/if}
      </Panel>
    </div>
  {/if}
</Screen>

{#if asking}
  <Dialog title={t('account-delete-title')} onclose={() => (asking = false)}>
    <p>
      {#if me.current?.name}<Rich
          id="account-delete-named"
          args={{ name: me.current.name }}
          {name}
        />{:else}<Rich id="account-delete-guest" />{/if}
    </p>
    {#snippet actions()}
      <Button onclick={() => (asking = false)} autofocus>{t('account-delete-keep')}</Button>
      <Button kind="danger" onclick={() => leave(me.deleteData)}>
        {t('account-delete-confirm')}
      </Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  b {
    overflow-wrap: anywhere;
  }

  .panels {
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
  }
</style>
