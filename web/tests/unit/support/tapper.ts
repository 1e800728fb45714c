// A player who copies a table from another app, with no tap to spare.
import type { Described } from '../../../src/api';
import { answered, isOffered, offers, sheetOf, turnedTo } from '../../../src/screens/setup/answers';
import type { Answer, Sheet } from '../../../src/screens/setup/answers';
import { isNamed } from '../../../src/screens/setup/cards';
import { blank } from '../../../src/screens/setup/entry';
import { across } from '../../../src/screens/setup/peaks';
import { cardAt, gapsToAsk, type Question } from '../../../src/screens/setup/questions';
import { RANKS, SUITS } from '../../../src/table/pieces';

export { describe } from '../../../src/screens/setup/entry';
export { isCovered } from '../../../src/screens/setup/peaks';

/** On a key, or on the picture of the table. */
export type Tap = Answer | { turnTo: Question };
type Piles = Extract<Described, { tableau: unknown }>;

/** The sheet after a tap, which must be on a key that it offers. */
export function tapped(sheet: Sheet, tap: Tap): Sheet {
  if ('turnTo' in tap) return turnedTo(sheet, tap.turnTo);
  if (!isOffered(offers(sheet), tap))
    throw new Error(`${JSON.stringify(tap)} is not offered for ${JSON.stringify(sheet)}`);
  return answered(sheet, tap);
}

const isAsDealt = ({ tableau, stock }: Piles) =>
  stock.length === 24 && tableau.every(({ down, up }, at) => down.length === at && up.length === 1);

function tapOnPiles(table: Piles, sheet: Sheet): Tap {
  const { entry, asked } = sheet;
  if (asked && 'column' in asked) {
    const { down = [], up = [] } = table.tableau[asked.column] ?? {};
    const [first, last, count] = [up[0], up.at(-1), { count: down.length }];
    if (!first || !last) return { key: 'empty' };
    if (asked.ask === 'run') return first === last ? count : { card: last };
    if (isAsDealt(table) && offers(sheet).keys.includes('dealt')) return { key: 'dealt' };
    // A lone card's count comes after it, where that tap also moves on.
    const isCounted = entry.tableau[asked.column]?.down.length === down.length;
    return isCounted || first === last ? { card: first } : count;
  }
  if (asked?.ask === 'suits')
    return { suits: gapsToAsk(entry).map((it) => table.tableau[it.column]?.up[it.index] ?? '') };
  const suit = SUITS.find((it) => entry.foundations[it] !== table.foundations[it]);
  return suit ? { card: RANKS.charAt((table.foundations[suit] ?? 0) - 1) + suit } : { key: 'done' };
}

function tapOnPeaks(peaks: (string | null)[], { entry }: Sheet, asked: number): Tap {
  const card = peaks[asked];
  if (isNamed(card)) return { card };
  const left = [...peaks.keys()].filter((at) => isNamed(peaks[at]) && !entry.peaks[at]);
  const [index] = left.sort((a, b) => across(a) - across(b));
  return index === undefined ? { key: 'done' } : { turnTo: cardAt({ pile: 'peaks', index }) };
}

/** What to tap for the question in hand. */
export function nextTap(table: Described, sheet: Sheet): Tap {
  const { asked } = sheet;
  const top = table.waste.at(-1);
  if (asked?.ask === 'stock') return { count: table.stock.length };
  if (asked?.ask === 'card' && asked.pile === 'waste')
    return top ? { card: top } : { key: 'empty' };
  if ('tableau' in table) return tapOnPiles(table, sheet);
  return tapOnPeaks(table.peaks, sheet, asked?.ask === 'card' ? asked.index : 0);
}

/** Answers until nothing more is asked, which is when the page turns to the coach. */
export function enter(table: Described, sheet = sheetOf(blank('peaks' in table))) {
  let taps = 0;
  for (; sheet.asked; taps++) sheet = tapped(sheet, nextTap(table, sheet));
  return { entry: sheet.entry, taps };
}
