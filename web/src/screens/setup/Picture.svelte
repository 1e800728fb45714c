<!-- The table as far as it has been set up. A tap on any part of it turns to that part. -->
<script lang="ts">
  import { PEAK_PLACES } from '../../games/tripeaks/layout';
  import { COLUMNS, RANKS, SUITS, UNKNOWN } from '../../table/pieces';
  import { pileName, readPile } from '../../table/words';
  import { paragraph, t } from '../../text';
  import type { Sheet } from './answers';
  import { at, isFaceUp, piecesFrom } from './draft';
  import { describe } from './entry';
  import { isUndecided } from './peaks';
  import PileStack from './PileStack.svelte';
  import { cardAt, gapsToAsk, type Question } from './questions';
  import { WASTE_TOP } from './slots';
  import SmallCard from './SmallCard.svelte';
  import Spot from './Spot.svelte';
  import { holds, pileLabel, slotName } from './words';

  let { sheet, onturn }: { sheet: Sheet; onturn: (to: Question) => void } = $props();

  const { entry, asked } = $derived(sheet);
  const table = $derived(describe(entry));
  const pieces = $derived(piecesFrom(table));
  const peaks = $derived('peaks' in table);
  const slot = $derived(asked?.ask === 'card' ? asked : undefined);
  const gaps = $derived(asked?.ask === 'suits' ? gapsToAsk(entry) : []);
  /** Until the player has said, how the stock and the waste share their cards is anybody's guess. */
  const counted = $derived(entry.inStock !== null || !entry.waste.length);
</script>

<div class="room">
  <div class={{ peaks }} role="radiogroup" aria-label={t('setup-places')} data-cards>
    <Spot
      label={counted ? readPile(pieces, 'stock') : holds(pileName('stock'), UNKNOWN)}
      chosen={asked?.ask === 'stock' || slot?.pile === 'stock'}
      area={peaks ? '5 / 8 / auto / span 3' : '1 / 1'}
      onchoose={() => onturn({ ask: 'stock' })}
    >
      {const count = $derived(counted ? table.stock.length : undefined)}
      <SmallCard word={count === 0 ? null : UNKNOWN} down {count} />
    </Spot>
    <Spot
      label={holds(slotName(WASTE_TOP), entry.waste[0])}
      chosen={slot?.pile === 'waste'}
      area={peaks ? '5 / 11 / auto / span 3' : '1 / 2'}
      onchoose={() => onturn(cardAt(WASTE_TOP))}
    >
      <SmallCard word={entry.waste[0]} count={counted && !peaks ? table.waste.length : undefined} />
    </Spot>

    {#if 'tableau' in table}
      <Spot
        label={paragraph(...SUITS.map((suit) => readPile(pieces, suit)))}
        chosen={asked?.ask === 'foundations'}
        area="1 / 4 / auto / span 4"
        onchoose={() => onturn({ ask: 'foundations' })}
      >
        {#each SUITS as suit (suit)}
          {const rank = $derived(RANKS[entry.foundations[suit] - 1])}
          <SmallCard word={rank && rank + suit} />
        {/each}
      </Spot>
      {#each COLUMNS as pile, column (pile)}
        {const { down, up } = $derived(table.tableau[column] ?? { down: [], up: [] })}
        <Spot
          label={pileLabel(pile, down.length, up)}
          chosen={(!!asked && 'column' in asked && asked.column === column) || slot?.pile === pile}
          area="2 / {pile}"
          onchoose={() => onturn({ ask: 'pile', column })}
        >
          {const lit = $derived(gaps.filter((it) => it.column === column).map((it) => it.index))}
          <PileStack down={down.length} {up} {lit} />
        </Spot>
      {/each}
    {:else}
      {#each PEAK_PLACES as { row, across }, index (index)}
        {const place = { pile: 'peaks', index } as const}
        {const piece = $derived(at(pieces, place))}
        {const word = $derived(table.peaks[index])}
        {const chosen = $derived(slot?.pile === 'peaks' && slot.index === index)}
        {const undecided = $derived(entry.listing && isUndecided(entry.peaks, index))}
        <Spot
          label={holds(slotName(place), undecided ? UNKNOWN : word)}
          {chosen}
          area="{row + 1} / {2 * across + 1} / auto / span 2"
          onchoose={() => onturn(cardAt(place))}
        >
          <div class={{ faint: !word && !chosen }}>
            <SmallCard
              word={undecided || (chosen && !word) ? UNKNOWN : word}
              down={piece ? !isFaceUp(piece) : !chosen}
            />
          </div>
        </Spot>
      {/each}
    {/if}
  </div>
</div>

<style>
  .room {
    position: absolute;
    inset: 0;
    container-type: size;
  }

  [role='radiogroup'] {
    --card: min(100cqw / 7.9, 100cqh / 4.5);
    --tall: calc(var(--card) * 1.4);
    --corner: calc(var(--card) * 0.4);

    display: grid;
    grid-template: calc(var(--tall) + 4px) minmax(0, 1fr) / repeat(7, minmax(0, 1fr));
    row-gap: calc(var(--card) * 0.1);
    max-width: calc(var(--card) * 10.5);
    height: 100%;
    margin: auto;
  }

  /* No card lies over another, so that each place is a whole target. */
  [role='radiogroup'].peaks {
    --card: min(9.3cqw, (20cqh - 4px) / 1.1);
    --tall: min(var(--card) * 1.4, 20cqh - 4px);
    --corner: calc(var(--card) * 0.48);

    grid-template: repeat(5, calc(var(--tall) + 4px)) / repeat(20, minmax(0, 1fr));
    row-gap: 0;
    align-content: center;
    max-width: calc(var(--card) * 13);
  }

  .faint {
    opacity: 0.4;
  }
</style>
