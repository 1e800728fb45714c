<!-- The whole deck, to name a card with one tap. Each card keeps its place, whatever is on offer. -->
<script lang="ts">
  import { RANKS } from '../../table/pieces';
  import { t } from '../../text';
  import Index from './Index.svelte';
  import Key from './Key.svelte';
  import { rankTyped } from './typing';

  interface Props {
    label: string;
    offered: string[];
    /** The cards that are the answer so far. */
    chosen?: string[];
    /** What has been typed of a card. */
    begun: string;
    /** It hears of a card that is not on offer too, so that it can say why. */
    onpick: (card: string) => void;
  }

  let { label, offered, chosen = [], begun, onpick }: Props = $props();

  /** The colours alternate, so that a finger that strays is seen to. */
  const ROWS = [...RANKS].map((rank) => [...'SHCD'].map((suit) => rank + suit));
  const WAYS: Record<string, [number, number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  /** The deck is one stop for Tab, and this is the card within it. */
  let stop = $state('AS');

  /** Goes by where the keys are drawn, since that depends on the screen. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const [way, from] = [WAYS[event.key], document.activeElement?.getBoundingClientRect()];
    if (!way || !from) return;
    event.preventDefault();
    event.stopPropagation();
    const [x, y] = [from.x + from.width * way[0], from.y + from.height * way[1]];
    const isThere = ({ left, top }: DOMRect) => Math.hypot(left - x, top - y) < from.height / 2;
    const keys = [...event.currentTarget.querySelectorAll('button')];
    keys.find((key) => isThere(key.getBoundingClientRect()))?.focus();
  }
</script>

<div class="deck" role="grid" tabindex="-1" data-cards aria-label={label} {onkeydown}>
  {#each ROWS as row (row)}
    <div role="row">
      {#each row as card (card)}
        <div role="gridcell">
          <Key
            lit={begun ? card.startsWith(rankTyped(begun)) : chosen.includes(card)}
            aria-label={t('setup-card', { card })}
            aria-disabled={!offered.includes(card)}
            tabindex={card === stop ? 0 : -1}
            onfocus={() => (stop = card)}
            onclick={() => onpick(card)}
          >
            <Index {card} />
          </Key>
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  /* Ace to 7 on the left, and 8 to king on the right: eight keys across suit a finger. */
  .deck {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: repeat(7, var(--key));
    column-gap: var(--space-1);
    outline: none;
  }

  [role='row'] {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }

  @media (min-width: 36rem) and (max-height: 36rem) {
    .deck {
      grid-template-rows: none;
      column-gap: 0;
    }

    [role='row'] {
      grid-auto-flow: row;
    }

    [role='row'] :global([data-face]) {
      flex-direction: column;
      font-size: var(--text-m);
    }
  }
</style>
