// What the player has said of a table, and nothing else. All that follows from it is worked out
// afresh each time, so the order of entry cannot matter, and nothing entered changes by itself.
import type { Described } from '../../api';
import { PEAK_PLACES } from '../../games/tripeaks/layout';
import { COLUMNS, DECK_SIZE, foundation, SUITS, unknown, UNKNOWN } from '../../table/pieces';
import type { Suit } from '../../table/pieces';
import { isNamed } from './cards';
import { UNSAID, wholePeaks, type Peaks } from './peaks';
import { gapsIn, pairAfter, type Gap } from './runs';

export interface Entry {
  /** None in TriPeaks. Until a pile is entered it is as dealt. */
  tableau: { down: string[]; up: string[] }[];
  foundations: Record<Suit, number>;
  /** None on the seven piles. */
  peaks: Peaks;
  /** The player may have more foundations to give, or more cards of the peaks. */
  listing: boolean;
  /** From the top, as far as it is named. It is as long as the other counts leave it, or else empty. */
  waste: string[];
  /** The next to be drawn first, as far as it is named. */
  stock: string[];
  inStock: number | null;
  turnovers: number;
}

/** The cards that are not dealt to the piles or the peaks. */
export const RESERVE = 24;
export const NO_FOUNDATIONS = { C: 0, D: 0, H: 0, S: 0 };

export const blank = (hasPeaks: boolean): Entry => ({
  tableau: hasPeaks ? [] : COLUMNS.map((_, at) => ({ down: unknown(at), up: [UNKNOWN] })),
  foundations: NO_FOUNDATIONS,
  peaks: hasPeaks ? PEAK_PLACES.map(() => UNSAID) : [],
  listing: true,
  waste: [UNKNOWN],
  stock: [],
  inStock: null,
  turnovers: 0,
});

/** `words`, made up to `length` with unknown cards. */
export const padded = (words: string[], length: number) => [
  ...words,
  ...unknown(Math.max(0, length - words.length)),
];

/** `words` without the unknown cards at their end, down to `least`. */
export const trimmed = (words: string[], least = 0) =>
  words.slice(0, Math.max(least, words.findLastIndex(isNamed) + 1));

/** A whole table, to be changed. */
export function entryOf(table: Described): Entry {
  const piles = 'tableau' in table ? table : undefined;
  return {
    tableau: piles?.tableau ?? [],
    foundations: { ...NO_FOUNDATIONS, ...piles?.foundations },
    peaks: 'peaks' in table ? table.peaks : [],
    listing: false,
    waste: trimmed(table.waste.toReversed(), 1),
    stock: trimmed(table.stock),
    inStock: table.waste.length ? table.stock.length : null,
    turnovers: piles?.turnovers ?? 0,
  };
}

/** Every card but those of the stock and the waste. */
const laidOut = ({ tableau, foundations, peaks }: Entry) => [
  ...tableau.flatMap(({ down, up }) => [...down, ...up]),
  ...SUITS.flatMap((suit) => foundation(suit, foundations[suit])).map(({ card }) => card),
  ...wholePeaks(peaks).filter(Boolean),
];

export const namedCards = (entry: Entry) =>
  [...laidOut(entry), ...entry.waste, ...entry.stock].filter(isNamed);

export const gapsOf = ({ tableau }: Entry) => tableau.flatMap(({ up }, at) => gapsIn(up, at));

/** How many cards are there twice, or are wanted by a run when both of their kind are taken. */
export function clashes(entry: Entry): number {
  const named = namedCards(entry);
  const pairs = [...named.map((card) => pairAfter(card, 0)), ...gapsOf(entry).map((it) => it.pair)];
  const kinds = pairs.map(String).sort();
  const thirds = kinds.filter((kind, at) => kind === kinds[at + 2]);
  return named.length - new Set(named).size + thirds.length;
}

export const withPile = (entry: Entry, column: number, pile: Partial<Entry['tableau'][0]>) => ({
  ...entry,
  tableau: entry.tableau.map((it, at) => (at === column ? { ...it, ...pile } : it)),
});

export const withGapFilled = (entry: Entry, { column, index }: Gap, card: string): Entry =>
  withPile(entry, column, { up: entry.tableau[column]?.up.with(index, card) ?? [] });

/** With each card of a run named whose other suit is seen elsewhere. */
export function workedOut(entry: Entry): Entry {
  const named = namedCards(entry);
  return gapsOf(entry).reduce((filled, gap) => {
    const [card, other] = gap.pair.filter((it) => !named.includes(it));
    return card && !other ? withGapFilled(filled, gap, card) : filled;
  }, entry);
}

/** The table. If the counts do not add up, it does not have 52 cards, and the server says so. */
export function describe(entry: Entry): Described {
  const left = DECK_SIZE - laidOut(entry).length;
  const stock = padded(entry.stock, entry.inStock ?? left - entry.waste.length);
  const waste = padded(entry.waste, entry.waste.length && left - stock.length).reverse();
  if (entry.peaks.length) return { peaks: wholePeaks(entry.peaks), waste, stock };
  const { tableau, foundations, turnovers } = workedOut(entry);
  return { tableau, foundations, waste, stock, turnovers };
}
