<!-- A card by its corner alone: the rank over the suit. It fills its parent. -->
<script lang="ts">
  import Suit from '../../art/Suit.svelte';
  import { colourOf, type Suit as SuitName } from '../../art/suits';
  import { t } from '../../text';

  let { card }: { card: string } = $props();
  const suit = $derived(card.charAt(1) as SuitName);
</script>

<span style:color={colourOf(suit)} aria-hidden="true">
  {t('name-index', { sign: card.charAt(0) })}
  <Suit {suit} />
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
</style>
