<!-- Asks before ending a game, and first offers whatever can still be sent up. -->
<script lang="ts">
  import type { Chores, VegasView } from '../../api';
  import { cardCount } from '../../table/words';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { money } from '../../text';

  interface Props {
    view: VegasView;
    /** A new game is to follow. */
    thenDeal: boolean;
    chores: Chores | undefined;
    /** The offer is still being worked out. */
    checking: boolean;
    /** Ends the game after playing `line`. */
    onend: (line: string[]) => void;
    onfinish: () => void;
    onclose: () => void;
  }

  let { view, thenDeal, chores, checking, onend, onfinish, onclose }: Props = $props();

  const paid = (cards: number) => money(cards * view.win_rate);
</script>

<Dialog title={thenDeal ? 'End this game and deal again?' : 'End this game?'} {onclose}>
  <p>
    {#if view.practice}
      You have {cardCount(view.cards)} on the foundations.
    {:else}
      You will be paid <strong>{money(view.amount_won)}</strong> for {cardCount(view.cards)} on the foundations.
    {/if}
  </p>
  <div role="status" class={{ 'sr-only': !chores?.finish.length && !chores?.send_up_cards }}>
    {#if chores?.finish.length}
      <div class="offer">
        <p>Wait: this game is certain to be won.</p>
        <Button kind="yellow" icon="finish" onclick={onfinish}>Finish</Button>
      </div>
    {:else if chores?.send_up_cards}
      <div class="offer">
        <p>
          {cardCount(chores.send_up_cards)} can still go up{view.practice
            ? ''
            : `, for ${paid(chores.send_up_cards)} more`}.
        </p>
        <Button kind="yellow" icon="finish" onclick={() => onend(chores.send_up)}>
          Send up and end
        </Button>
      </div>
    {/if}
  </div>
  {#snippet actions()}
    <Button autofocus onclick={onclose}>Keep playing</Button>
    <Button kind="danger" aria-disabled={checking} onclick={() => checking || onend([])}>
      End Game
    </Button>
  {/snippet}
</Dialog>

<style>
  strong {
    color: var(--gold);
  }

  .offer {
    display: grid;
    gap: var(--space-3);
    padding: var(--space-3);
    border: 1px solid var(--gold-soft);
    border-radius: var(--radius-m);
    background: var(--well);
    text-align: center;
  }
</style>
