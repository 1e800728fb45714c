<!-- The stock in the order that it would be drawn. -->
<script lang="ts">
  import CardFace from '../../art/CardFace.svelte';
  import { cardName, t } from '../../text';

  let { cards }: { cards: string[] } = $props();
</script>

{#if cards.length}
  <div>
    <p class="eyebrow" aria-hidden="true">{t('review-stock')}</p>
    <ol aria-label={t('review-stock')}>
      {#each cards as card (card)}
        <li>
          <span class="face"><CardFace {card} shown={{ w: 0.64, h: 0.25 }} /></span><span
            class="sr-only"
          >
            {cardName(card)}
          </span>
        </li>
      {/each}
    </ol>
  </div>
{/if}

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    margin-top: var(--space-1);
  }

  /* Only the corner with the rank and suit shows. */
  li {
    position: relative;
    width: calc(2.1 * var(--text-m));
    height: calc(1.15 * var(--text-m));
    overflow: hidden;
    border-radius: 0.2rem;
  }

  .face {
    display: block;
    width: calc(3.3 * var(--text-m));
    aspect-ratio: 5 / 7;
  }
</style>
