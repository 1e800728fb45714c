<!-- For the chosen pile: how many cards it has, and which of them is being named. -->
<script lang="ts">
  import type { Game } from '../../api';
  import CardBack from '../../art/CardBack.svelte';
  import { isSuit, type Piece } from '../../table/pieces';
  import { t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import { at, countsOf, hasPeaks, inReadingOrder, isFaceUp, withPeak, type Place } from './draft';
  import Index from './Index.svelte';
  import Stepper from './Stepper.svelte';
  import { placeLabel } from './words';

  interface Props {
    game: Game;
    pieces: Piece[];
    place: Place | undefined;
    onresize: (to: Piece[] | undefined) => void;
  }

  let { game, pieces, place = $bindable(), onresize }: Props = $props();

  const cards = $derived.by(() => {
    const pile = place?.pile;
    const isOneCard = !pile || pile === 'peaks' || isSuit(pile);
    return isOneCard || (pile === 'waste' && hasPeaks(game)) ? [] : inReadingOrder(pieces, pile);
  });

  const inView = (chip: HTMLElement) =>
    chip.parentElement?.scrollTo({ left: chip.offsetLeft - 4 * chip.offsetWidth });
</script>

<div class="tools">
  {#if !place}
    <p class="aside">{t('setup-about')}</p>
  {:else if place.pile === 'peaks'}
    {const { index } = $derived(place)}
    {const there = $derived(!!at(pieces, place))}
    <Button
      size="s"
      icon={there ? 'minus' : 'plus'}
      onclick={() => onresize(withPeak(game, pieces, index, there))}
    >
      {there ? t('setup-gone') : t('setup-put-back')}
    </Button>
  {:else}
    <div class="counts row">
      {#each countsOf(game, pieces, place.pile) as count (count.of)}
        <Stepper {count} {onresize} />
      {/each}
    </div>
  {/if}
  {#if cards.length}
    <div class="strip" data-cards role="radiogroup" aria-label={t('setup-cards')}>
      {#each cards as piece (piece.index)}
        {const chosen = $derived(piece.index === place?.index)}
        <label class={{ down: !isFaceUp(piece), chosen }} {@attach chosen && inView}>
          <input
            class="cover"
            type="radio"
            name="card"
            aria-label={placeLabel(pieces, piece)}
            checked={chosen}
            onclick={() => (place = piece)}
          />
          {#if piece.card}<Index card={piece.card} />{:else if !isFaceUp(piece)}<CardBack />{/if}
        </label>
      {/each}
    </div>
  {/if}
</div>

<style>
  /* As high with one row as with two, so that the deck under it stays where the finger expects. */
  .tools {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    place-content: center;
    justify-items: start;
    height: 5.5rem;
  }

  .counts {
    width: 100%;
  }

  .strip {
    position: relative;
    display: flex;
    gap: var(--space-1);
    max-width: 100%;
    padding: 3px;
    overflow-x: auto;
  }

  label {
    position: relative;
    flex: none;
    width: 1.75rem;
    height: 2.25rem;
    border-radius: 0.25rem;
    background: var(--paper);
    font-size: var(--text-m);
  }

  .down:has(> :global(span)) {
    filter: brightness(0.8);
  }

  .chosen {
    outline: 3px solid var(--yellow);
  }

  input {
    z-index: 1;
    outline-offset: -3px;
  }
</style>
