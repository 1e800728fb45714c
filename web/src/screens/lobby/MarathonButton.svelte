<!-- Goes on with the marathon that is waiting, or offers a new one. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { api } from '../../api';
  import { resumeGame } from '../../games/deal';
  import { startGame } from '../../games/start';
  import { me } from '../../state/me.svelte';
  import { t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { Task } from '../../ui/task.svelte';
  import Trouble from '../../ui/Trouble.svelte';

  const task = new Task();
  const waiting = $derived(me.current?.marathon);
  let offered = $state(false);

  const deal = () => task.run(() => startGame({ game: 'tripeaks', marathon: true }));

  function press() {
    if (me.marathonBoard) resumeGame(me.marathonBoard);
    else if (waiting) void deal();
    else offered = true;
  }

  // A marathon can be played without its record, so a failure to load that is not shown.
  let best = $state(0);
  $effect(() => {
    if (!offered) return;
    const signal = getAbortSignal();
    api.leaderboard({ marathon: true }).then(
      ({ mine }) => signal.aborted || (best = mine[0]?.points ?? 0),
      () => undefined,
    );
  });
</script>

<Button size="s" icon={waiting ? 'play' : 'peaks'} aria-busy={task.busy} onclick={press}>
  {waiting ? t('marathon-resume', { board: waiting.board }) : t('marathon-name')}
</Button>

{#if offered}
  <Dialog title={t('marathon-name')} onclose={() => (offered = false)}>
    <ul>
      <li><span class="medal"><Icon name="peaks" /></span>{t('marathon-rule-chain')}</li>
      <li><span class="medal"><Icon name="clock" /></span>{t('marathon-rule-bonus')}</li>
      <li><span class="medal"><Icon name="flag" /></span>{t('marathon-rule-end')}</li>
    </ul>
    <Trouble text={task.trouble} />
    {#snippet actions()}
      {#if best}<b><Icon name="trophy" /> {t('marathon-best', { points: best })}</b>{/if}
      <Button kind="yellow" icon="play" autofocus aria-busy={task.busy} onclick={deal}>
        {t('marathon-start')}
      </Button>
    {/snippet}
  </Dialog>
{:else}
  <Trouble text={task.trouble} />
{/if}

<style>
  ul {
    display: grid;
    gap: var(--space-4);
  }

  li {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-3);
    align-items: center;
    line-height: 1.3;
  }

  .medal,
  b {
    color: var(--gold);
  }

  b {
    margin-right: auto;
    font-weight: 600;
  }
</style>
