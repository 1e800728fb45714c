<!-- The whole deck, to name one card from: by a tap, by the arrow keys, or by typing "7h". -->
<script lang="ts">
  import { settings } from '../../state/settings.svelte';
  import { shortcutOf } from '../../table/keys';
  import { RANKS } from '../../table/pieces';
  import { t } from '../../text';
  import { modals } from '../../ui/modals.svelte';
  import { voice } from '../../ui/voice.svelte';
  import Index from './Index.svelte';
  import { typed } from './typing';

  interface Props {
    label: string;
    /** The cards that are somewhere else already. */
    used: string[];
    onpick: (card: string) => void;
  }

  let { label, used, onpick }: Props = $props();

  /** The colours alternate, so that a finger that strays a row is seen to. */
  const ROWS = [...'SHCD'].map((suit) => [...RANKS].map((rank) => rank + suit));
  const DECK = ROWS.flat();
  const STEPS: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -RANKS.length,
    ArrowDown: RANKS.length,
  };

  let element: HTMLElement;
  /** The deck is one stop for Tab, and this is the card within it. */
  let stop = $state(0);
  /** The rank that has been typed. */
  let rank: string | undefined = $state();

  let last: string | undefined;

  export function focus() {
    element.querySelectorAll('button')[stop]?.focus({ preventScroll: true });
  }

  function pick(card: string) {
    rank = undefined;
    // The second tap of a double one is no attempt to use the card twice.
    if (used.includes(card)) return card === last || voice.tell(t('setup-used', { card }));
    last = card;
    voice.hush();
    onpick(card);
  }

  function handled(event: KeyboardEvent): boolean {
    const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
    if (ctrlKey || metaKey || altKey || modals.top) return false;
    const within = target instanceof Node && element.contains(target);
    const step = STEPS[key];
    if (within && step) {
      stop = (stop + step + DECK.length) % DECK.length;
      return (focus(), true);
    }
    if (rank && (key === 'Escape' || key === 'Backspace')) return ((rank = undefined), true);
    const made =
      (within || settings.shortcuts) && !repeat ? typed(rank, shortcutOf(event) ?? key) : undefined;
    if (made && 'card' in made) pick(made.card);
    else if (made) rank = made.rank;
    return !!made;
  }

  // It listens first, since the table under it has its own use for digits and letters.
  function onkeydowncapture(event: KeyboardEvent) {
    if (!handled(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
</script>

<svelte:window {onkeydowncapture} />

<div class="deck" role="grid" data-cards aria-label={label} bind:this={element}>
  {#each ROWS as row (row)}
    <div role="row">
      {#each row as card (card)}
        {const taken = $derived(used.includes(card))}
        <div role="gridcell">
          <button
            type="button"
            class={{ typed: card.charAt(0) === rank }}
            aria-label={t('setup-card', { card })}
            aria-disabled={taken}
            data-repeats
            tabindex={card === DECK[stop] ? 0 : -1}
            onfocus={() => (stop = DECK.indexOf(card))}
            onclick={() => pick(card)}
          >
            <Index {card} />
          </button>
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  .deck {
    display: grid;
    container-type: inline-size;
  }

  [role='row'] {
    display: grid;
    grid-template-columns: repeat(13, minmax(0, 1fr));
  }

  /* The gaps between the cards belong to the buttons, so that no tap falls between two. */
  button {
    display: block;
    width: 100%;
    height: clamp(2rem, min(11.5cqw, 6.6dvh), 3.75rem);
    padding: max(1px, 0.3cqw);
    border: 0;
    border-radius: 0.3em;
    outline-offset: -1px;
    background: none;
    font-size: clamp(var(--text-s), min(4.4cqw, 2.8dvh), var(--text-l) * 1.1);
    transition:
      opacity var(--quick),
      scale var(--quick);
  }

  button:focus-visible,
  .typed {
    position: relative;
    background: var(--yellow);
  }

  button:active,
  .typed {
    scale: 1.12;
  }

  @media (hover: hover) {
    button:hover {
      scale: 1.12;
    }
  }

  button[aria-disabled='true'] {
    opacity: 0.22;
    scale: none;
    cursor: default;
  }

  button[aria-disabled='true']:focus-visible {
    opacity: 0.6;
  }
</style>
