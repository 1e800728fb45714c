<!-- Over the picture of a table: a choice of its piles, or of the places in its peaks. -->
<script lang="ts">
  import type { Game } from '../../api';
  import At from '../../table/At.svelte';
  import { around, UNCOVERED, type Box, type Layout, type Placed } from '../../table/geometry';
  import { KINDS } from '../../games/kinds';
  import { PEAK_PLACES } from '../../games/tripeaks/layout';
  import { inPile, type Piece } from '../../table/pieces';
  import { t } from '../../text';
  import { at, unnamed, type Place } from './draft';
  import Mark from './Mark.svelte';
  import { placeLabel } from './words';

  interface Props {
    game: Game;
    pieces: Piece[];
    layout: Layout;
    placed: Placed[];
    place: Place | undefined;
  }

  let { game, pieces, layout, placed, place = $bindable() }: Props = $props();

  /** A place with no card has its box too. */
  const boxOf = (it: Place): Box =>
    at(placed, it) ?? layout.place({ ...it, card: null, side: 'down' }, [], UNCOVERED);

  type Option = Place & { box: Box };

  const wanted = $derived(unnamed(game, pieces, true));
  const options = $derived(
    ([...KINDS[game].piles, 'waste', 'stock'] as const).flatMap((pile): Option[] => {
      if (pile === 'peaks')
        return PEAK_PLACES.map((_, index) => ({ pile, index, box: boxOf({ pile, index }) }));
      const cards = inPile(placed, pile);
      const { index = 0 } = wanted.find((it) => it.pile === pile) ?? cards.at(-1) ?? {};
      return [{ pile, index, box: around([layout.slots.get(pile) ?? [], cards].flat()) }];
    }),
  );
  const keyOf = ({ pile, index }: Place) => (pile === 'peaks' ? `${pile}:${index}` : pile);
  const isOnTop = ({ pile, index }: Place) =>
    pile === 'peaks' || !at(pieces, { pile, index: index + 1 });
</script>

{#each wanted.filter(isOnTop) as piece (keyOf(piece))}
  <Mark box={boxOf(piece)} blank chosen={false} />
{/each}
{#if place}
  <Mark box={boxOf(place)} blank={!!at(wanted, place) && isOnTop(place)} chosen />
{/if}
<div role="radiogroup" aria-label={t('setup-places')} data-cards>
  {#each options as { box, ...option } (keyOf(option))}
    {const gone = $derived(option.pile === 'peaks' && !at(pieces, option))}
    <!-- A place that has been cleared must not hide the cards that it once lay on. -->
    <div class={{ gone }}>
      <At {box}>
        <input
          class="cover"
          type="radio"
          name="place"
          aria-label={placeLabel(pieces, option)}
          checked={!!place && keyOf(place) === keyOf(option)}
          onclick={() => (place = option)}
        />
      </At>
    </div>
  {/each}
</div>

<style>
  [role='radiogroup'] > div {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 1;
  }

  [role='radiogroup'] > .gone {
    z-index: 0;
  }

  input {
    border-radius: calc(var(--size) * 0.07);
  }
</style>
