<!-- Where a sign-in link leads. Its token comes after the #, which a browser sends to nobody. -->
<script lang="ts">
  import { onDestroy, onMount } from 'svelte';
  import { api, refusedAs, type LinkToken } from '../../api';
  import { fairness } from '../../state/fairness.svelte';
  import { me } from '../../state/me.svelte';
  import { navigate, route } from '../../state/router.svelte';
  import { paragraph, Rich, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { Task } from '../../ui/task.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import Screen from '../Screen.svelte';
  import { forgetLink, takeLink } from './pending-link';

  let link: Required<LinkToken>;
  /** Whom the link signs in, and what the browser's player would lose by it. */
  let question: { owner: string | null; cost: string } | undefined = $state();
  const task = new Task();
  const here = route.path;

  async function signIn() {
    const wasNamed = !!me.current?.name;
    try {
      await me.signInByLink(link);
    } catch (error) {
      if (refusedAs(error, 'bad_link')) question = undefined;
      throw error;
    }
    forgetLink();
    if (wasNamed && question) fairness.forgetSeed();
    navigate('/account', { replace: true });
  }

  /** Empty if the player has nothing to lose. */
  async function costOfLeaving(name: string | null): Promise<string> {
    if (!name) {
      const { games } = await api.history({ limit: 1 });
      return games.length ? t('account-link-replaces-guest') : '';
    }
    const { has_password } = await api.account();
    return paragraph(
      t('account-link-replaces-named', { name }),
      !has_password && t('account-no-way-back'),
    );
  }

  /** A link from somebody else must not put a player out of their own games unasked. */
  async function arrive() {
    [link, question] = [takeLink(), undefined];
    const [{ name }, { name: owner }] = await Promise.all([me.refresh(), api.checkLink(link)]);
    const cost = name && name === owner ? '' : await costOfLeaving(name);
    if (cost) question = { owner, cost };
    else await signIn();
  }

  onMount(() => void task.run(arrive));
  // The screen is also made anew when the player changes, and the link is still wanted then.
  onDestroy(() => route.path === here || forgetLink());
</script>

<svelte:window onhashchange={() => task.run(arrive)} />

{#snippet name(text: string)}<b><bdi>{text}</bdi></b>{/snippet}

<Screen title={t('account-link-title')}>
  <div class="narrow">
    <Panel>
      {#if question}
        <p>
          {#if question.owner}
            <Rich id="account-link-ask" args={{ name: question.owner }} {name} />
          {:else}{t('account-link-ask-guest')}{/if}
        </p>
        <p class="aside">{question.cost}</p>
        <Trouble text={task.trouble} />
        <div class="cluster">
          <Button kind="yellow" aria-disabled={task.busy} onclick={() => task.run(signIn)}>
            {t('account-link-use')}
          </Button>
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
    overflow-wrap: anywhere;
  }
</style>
