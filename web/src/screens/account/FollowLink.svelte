<!-- Where a sign-in link leads. Its token comes after the #, which a browser sends to nobody. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api } from '../../api';
  import { me } from '../../state/me.svelte';
  import { navigate, takeFragment } from '../../state/router.svelte';
  import { t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { Task } from '../../ui/task.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import Screen from '../Screen.svelte';

  let token = '';
  let asking = $state(false);
  const task = new Task();

  async function signIn() {
    asking = false;
    await me.signInByLink(token);
    navigate('/account', { replace: true });
  }

  /** A link from somebody else must not put a player out of their own games unasked. */
  async function arrive() {
    // A link pasted from a sentence may bring its full stop along.
    token = takeFragment().replace(/\W+$/, '');
    const { name } = await me.refresh();
    asking = !!token && (!!name || (await api.history({ limit: 1 })).games.length > 0);
    if (!asking) await signIn();
  }

  onMount(() => void task.run(arrive));
</script>

<svelte:window onhashchange={() => task.run(arrive)} />

<Screen title={t('account-link-title')}>
  <div class="narrow">
    <Panel>
      {#if asking}
        <p>
          {me.current?.name
            ? t('account-link-replaces-named', { name: me.current.name })
            : t('account-link-replaces-guest')}
        </p>
        <div class="cluster">
          <Button kind="yellow" onclick={() => task.run(signIn)}>{t('account-link-use')}</Button>
          <Button href="/">{t('account-link-stay')}</Button>
        </div>
      {:else if task.trouble}
        <Trouble text={task.trouble} />
        <div><Button icon="home" href="/">{t('ui-go-to-lobby')}</Button></div>
      {:else}
        <p role="status">{t('account-link-working')}</p>
      {/if}
    </Panel>
  </div>
</Screen>

<style>
  .narrow {
    max-width: 34rem;
  }
</style>
