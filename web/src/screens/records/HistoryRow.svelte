<script lang="ts">
  import type { Ending, Summary } from '../../api';
  import Button from '../../ui/Button.svelte';
  import { GAME_NAMES } from '../../dialogs/choices';
  import { count } from '../../table/count';
  import { duration, limitName, moment, practiceName, signedMoney, whole } from '../../text';
  import Icon from '../../ui/Icon.svelte';
  import Suit from '../../art/Suit.svelte';

  let { summary, onreceipt }: { summary: Summary; onreceipt: () => void } = $props();

  const ENDINGS: Record<Ending, string> = {
    cleared: 'Won',
    out_of_time: 'Out of time',
    out_of_moves: 'Out of cards',
    ended: 'Ended',
  };

  const { id, game, ending, practice, bet, score, seconds } = $derived(summary);
  const net = $derived(summary.paid + summary.jackpot_paid - bet);
  const notes = $derived(
    [
      moment(summary.started_at),
      practice && practiceName(practice),
      seconds && limitName(seconds),
      summary.assisted && 'assisted',
    ].filter(Boolean),
  );
</script>

<li>
  <span class={['badge', { won: ending === 'cleared' }]}>
    {#if ending === 'cleared'}<Icon name="trophy" />{:else if game === 'vegas'}<Suit
        suit="S"
      />{:else}<Icon name="peaks" />{/if}
  </span>
  <div class="what">
    <b>{GAME_NAMES[game]}</b>
    <span class="aside">{notes.join(' · ')}</span>
  </div>
  <div class="how">
    <span>{ending ? ENDINGS[ending] : 'Unfinished'}</span>
    <span class="aside">{count(summary.cards, 'card')} in {duration(summary.elapsed_ms)}</span>
  </div>
  <b class={['gain', { good: net > 0 }]}>
    {#if ending && bet}{signedMoney(net)}{:else if ending && score !== null}{whole(score)}
      <span class="aside">points</span>{/if}
  </b>
  <div class="acts">
    {#if ending}
      <Button size="s" icon="review" href="/review/{id}">Review</Button>
      <Button size="s" icon="receipt" label="Receipt" onclick={onreceipt} />
    {:else}
      <Button size="s" kind="yellow" icon="play" href="/games/{id}">Resume</Button>
    {/if}
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template: 'badge what how gain acts' / auto 3fr 2fr 6.5rem 9.5rem;
    gap: var(--space-1) var(--space-3);
    align-items: center;
    padding: var(--space-3) 0;
    line-height: 1.3;
  }

  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  b {
    font-weight: 600;
  }

  .badge {
    display: grid;
    grid-area: badge;
    place-items: center;
    width: 2.5rem;
    height: 2.5rem;
    border-radius: 50%;
    background: var(--raised);
  }

  .won {
    background: var(--gold);
    color: var(--panel);
  }

  .what,
  .how {
    display: grid;
  }

  .what {
    grid-area: what;
  }

  .how {
    grid-area: how;
  }

  .gain {
    white-space: nowrap;
    grid-area: gain;
    text-align: right;
  }

  .gain span {
    font-weight: 400;
  }

  .good {
    color: var(--good);
  }

  .acts {
    display: flex;
    grid-area: acts;
    gap: var(--space-1);
    justify-content: end;
  }

  @media (max-width: 42rem) {
    li {
      grid-template: 'badge what what gain' 'how how acts acts' / auto 1fr auto auto;
    }
  }
</style>
