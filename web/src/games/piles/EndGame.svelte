<!-- Asks before ending a game, and first offers whatever can still be sent up. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { connection, type Chores, type View } from '../../api';
  import { t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import FirstAttempt from '../FirstAttempt.svelte';

  interface Props {
    view: View;
    /** A new game is to follow. */
    thenDeal: boolean;
    /** The words on the button that agrees. */
    verb: string;
    /** What each card up pays, in a game for money. */
    winRate: number | undefined;
    chores: Chores | undefined;
    /** The offer is still being worked out. */
    checking: boolean;
    /** Ends the game after playing `line`. */
    onend: (line: string[]) => void;
    onfinish: () => void;
    onclose: () => void;
    /** What ending it now would come to. */
    children: Snippet;
  }

  let {
    view,
    thenDeal,
    verb,
    winRate,
    chores,
    checking,
    onend,
    onfinish,
    onclose,
    children,
  }: Props = $props();

  /** Cards short of a win count for something in Vegas, and on a day's board. */
  const cards = $derived(view.game === 'vegas' || view.daily ? chores?.send_up_cards : 0);
</script>

<Dialog title={thenDeal ? t('vegas-end-and-deal-title') : t('vegas-end-title')} {onclose}>
  <p class="sums">{@render children()}</p>
  <FirstAttempt {view} />
  <div role="status" class={{ 'sr-only': !chores?.finish.length && !cards }}>
    {#if chores?.finish.length}
      <div class="well">
        <p>{t('vegas-end-certain')}</p>
        <Button kind="yellow" icon="finish" onclick={onfinish}>{t('vegas-finish')}</Button>
      </div>
    {:else if chores && cards}
      <div class="well">
        <p>
          {winRate
            ? t('vegas-can-go-up-for', { cards, more: cards * winRate })
            : t('vegas-can-go-up', { cards })}
        </p>
        <Button kind="yellow" icon="finish" onclick={() => onend(chores.send_up)}>
          {t('vegas-send-up')}
        </Button>
      </div>
    {/if}
  </div>
  {#if checking && connection.lost}<p class="aside">{t('vegas-end-waits')}</p>{/if}
  {#snippet actions()}
    <Button autofocus onclick={onclose}>{t('game-keep-playing')}</Button>
    <Button kind="danger" aria-disabled={checking} onclick={() => checking || onend([])}>
      {verb}
    </Button>
  {/snippet}
</Dialog>

<style>
  .sums :global(strong) {
    color: var(--gold);
  }

  .well {
    display: grid;
    gap: var(--space-3);
    padding: var(--space-3);
    text-align: center;
  }
</style>
