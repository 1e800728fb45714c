<!-- A card by its corner alone: the rank over the suit. It fills its parent. -->
<script lang="ts">
  import Suit from '../../art/Suit.svelte';
  import { isSuit } from '../../table/pieces';
  import { t } from '../../text';

  let { card }: { card: string } = $props();
  const suit = $derived(card.charAt(1));
</script>

<span class={suit} aria-hidden="true">
  {t('name-index', { sign: card.charAt(0) })}
  {#if isSuit(suit)}<Suit {suit} />{/if}
</span>

<style>
  span {
    display: grid;
    gap: 0.05em;
    place-content: center;
    justify-items: center;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    background: var(--paper);
    font-weight: 700;
    letter-spacing: -0.04em;
    line-height: 1;
    forced-color-adjust: none;
    user-select: none;
  }

  span > :global(svg) {
    font-size: 0.85em;
  }

  .C {
    color: var(--clubs);
  }

  .D {
    color: var(--diamonds);
  }

  .H {
    color: var(--hearts);
  }

  .S {
    color: var(--spades);
  }
</style>
