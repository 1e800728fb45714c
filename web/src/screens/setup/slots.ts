// The cards that are named one at a time: those of the peaks, the waste and the stock, and those
// that lie face down on a pile.
import { COLUMNS, isColumn, UNKNOWN, type Column } from '../../table/pieces';
import { describe, padded, trimmed, withPile, type Entry } from './entry';
import { isCovered } from './peaks';

/** `index` counts the waste from its top, the stock as it is drawn, and a pile from its bottom. */
export interface Slot {
  pile: Column | 'peaks' | 'waste' | 'stock';
  index: number;
}

export const WASTE_TOP: Slot = { pile: 'waste', index: 0 };

export const isSameSlot = (a: Slot, b: Slot) => a.pile === b.pile && a.index === b.index;

const wordsIn = (entry: Entry, pile: Slot['pile']) =>
  isColumn(pile) ? (entry.tableau[COLUMNS.indexOf(pile)]?.down ?? []) : entry[pile];

export const wordAt = (entry: Entry, { pile, index }: Slot) =>
  wordsIn(entry, pile)[index] || UNKNOWN;

export function withSlot(entry: Entry, { pile, index }: Slot, word: string): Entry {
  if (pile === 'peaks') return { ...entry, peaks: entry.peaks.with(index, word) };
  const words = padded(wordsIn(entry, pile).map(String), index + 1).with(index, word);
  if (isColumn(pile)) return withPile(entry, COLUMNS.indexOf(pile), { down: words });
  return { ...entry, [pile]: trimmed(words, pile === 'waste' ? 1 : 0) };
}

export const slotsOf = (pile: Slot['pile'], length: number): Slot[] =>
  Array.from({ length }, (_, index) => ({ pile, index }));

/** The cards that the player need not know, in the order that they are asked for. */
export function hiddenSlots(entry: Entry): Slot[] {
  const table = describe(entry);
  const stock = slotsOf('stock', table.stock.length);
  const waste = slotsOf('waste', table.waste.length).slice(1);
  if ('peaks' in table) {
    const isHidden = ({ index }: Slot) => table.peaks[index] && isCovered(table.peaks, index);
    return [...slotsOf('peaks', table.peaks.length).filter(isHidden), ...stock, ...waste];
  }
  const down = COLUMNS.flatMap((pile) => slotsOf(pile, wordsIn(entry, pile).length));
  return [...down, ...waste, ...stock];
}
