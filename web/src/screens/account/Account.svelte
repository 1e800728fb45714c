<script lang="ts">
  import { me, type Change } from '../../state/me.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { money } from '../../text';
  import Panel from '../../ui/Panel.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import Exports from '../records/Exports.svelte';
  import Screen from '../Screen.svelte';
  import { Task } from '../../ui/task.svelte';
  import Credentials from './Credentials.svelte';

  const task = new Task();
  let asking = $state(false);
  const SAID: Partial<Record<Change, string>> = {
    'signed-out': 'You have signed out.',
    deleted: 'Your data is deleted.',
  };
  const done = $derived((me.asked && SAID[me.asked]) ?? '');

  function leave(how: () => Promise<unknown>) {
    asking = false;
    void task.run(how);
  }
</script>

<Screen title="Account">
  {#snippet tools()}
    <p role="status">
      {#if me.current?.name}Signed in as <b>
          <bdi>{me.current.name}</bdi>
        </b>{:else if me.current?.shared}{done} You are playing as a guest.{/if}
    </p>
  {/snippet}
  <Trouble text={task.trouble} />
  {#if me.current}
    <div class="panels">
      {#if !me.current.shared}
        <Panel title="No account needed" icon="user">
          <p class="aside">
            Your balance and games are kept on this computer. To share one jackpot with other
            people, run <b>jackpeak serve</b>.
          </p>
        </Panel>
      {:else if me.current.name}
        <Panel title="This device" icon="user">
          <p class="aside">
            Sign in with your name on any other device, and your balance and history are there too.
          </p>
          <div>
            <Button icon="exit" onclick={() => leave(me.signOut)}>Sign out</Button>
          </div>
        </Panel>
      {:else}
        <Panel title="Choose a name" icon="user">
          <p class="aside">
            It carries your {money(me.current.balance)} and your history to any device, and others see
            it beside your scores. A lost password cannot be reset.
          </p>
          <Credentials choosing />
        </Panel>
        <Panel title="Have a name already?" icon="check">
          <p class="aside">
            Signing in brings that name’s balance and history. What you played here as a guest is
            left behind.
          </p>
          <Credentials />
        </Panel>
      {/if}
      <Panel title="Your data" icon="download">
        <p class="aside">Every game, move and payment is yours to take away.</p>
        <Exports />
        {#if me.current.shared}
          <div>
            <Button size="s" kind="danger" onclick={() => (asking = true)}>Delete my data</Button>
          </div>
        {/if}
      </Panel>
    </div>
  {/if}
</Screen>

{#if asking}
  <Dialog title="Delete your data?" onclose={() => (asking = false)}>
    <p>
      The balance, games and scores of <b><bdi>{me.current?.name ?? 'this guest'}</bdi></b> go for good.
      Export them first if you want a copy.
    </p>
    {#snippet actions()}
      <Button onclick={() => (asking = false)} autofocus>Keep it</Button>
      <Button kind="danger" onclick={() => leave(me.deleteData)}>Delete for good</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .panels {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: var(--gutter);
  }
</style>
