<!-- A card by its corner alone: the rank beside the suit. It fills its parent. -->
<script lang="ts">
  import Suit from '../../art/Suit.svelte';
  import { colourOf, type Suit as SuitName } from '../../art/suits';
  import { t } from '../../text';

  /** With `unsure`, the suit may be the other of its colour. */
  let { card, unsure = false }: { card: string; unsure?: boolean } = $props();
  const suit = $derived(card.charAt(1) as SuitName);
</script>

<span style:color={colourOf(suit)} aria-hidden="true" data-face>
  {t('name-index', { sign: card.charAt(0) })}
  {#if unsure}?{:else}<Suit {suit} />{/if}
</span>

<style>
  span {
    display: flex;
    gap: 0.08em;
    align-items: center;
    justify-content: center;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    background: var(--paper);
    font-weight: 700;
    letter-spacing: -0.05em;
    line-height: 1;
    forced-color-adjust: none;
    user-select: none;
  }

  span > :global(svg) {
    flex: none;
    font-size: 0.8em;
  }
</style>
