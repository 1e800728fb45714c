// What is asked while a table is set up, and in what order.
import { SUITS, UNKNOWN } from '../../table/pieces';
import { isNamed } from './cards';
import { gapsOf, namedCards, workedOut, type Entry } from './entry';
import { across, peaksToAsk } from './peaks';
import type { Gap } from './runs';
import { hiddenSlots, isSameSlot, WASTE_TOP, wordAt, type Slot } from './slots';

export type Question =
  /** One end of a pile's face-up cards, and then the other. */
  | { ask: 'pile' | 'run'; column: number }
  | { ask: 'foundations' | 'suits' | 'stock' }
  | ({ ask: 'card' } & Slot);

/** Three cards of two suits each make eight keys, which can still be told apart at a glance. */
const GAPS_AT_ONCE = 3;

export const cardAt = (slot: Slot): Question => ({ ask: 'card', ...slot });

/** The cards of runs whose suits are asked for next. Of two that are alike, one settles the other. */
export function gapsToAsk(entry: Entry): Gap[] {
  const gaps = gapsOf(workedOut(entry));
  const isFirst = (gap: Gap) => gap === gaps.find(({ pair }) => pair[0] === gap.pair[0]);
  return gaps.filter(isFirst).slice(0, GAPS_AT_ONCE);
}

/** All that the coach still needs. The suits come late, since other cards settle many of them. */
export function unanswered(entry: Entry): Question[] {
  const { tableau, peaks, listing, waste, inStock } = entry;
  const named = namedCards(entry);
  const mayHaveMore = listing && !peaks.length && SUITS.some((it) => !named.includes(`A${it}`));
  const questions: (Question | false)[] = [
    ...tableau.map(
      ({ up }, column) => up.length > 0 && !up.some(isNamed) && { ask: 'pile' as const, column },
    ),
    ...peaksToAsk(peaks, listing).map((index) => cardAt({ pile: 'peaks', index })),
    mayHaveMore && { ask: 'foundations' },
    waste[0] === UNKNOWN && cardAt(WASTE_TOP),
    gapsToAsk(entry).length > 0 && { ask: 'suits' },
    waste.length > 0 && inStock === null && { ask: 'stock' },
  ];
  return questions.filter((it) => it !== false);
}

/** How far from the left of the piles or the peaks. Whatever else is asked lies beyond them. */
function position(question: Question): number {
  if ('column' in question) return question.column;
  const isPeak = question.ask === 'card' && question.pile === 'peaks';
  return isPeak ? across(question.index) : Infinity;
}

/** The next to the right of `after`, or else the first that is left. Null if there is none. */
export function nextQuestion(entry: Entry, after?: Question): Question | null {
  const all = unanswered(entry);
  const from = after ? position(after) : Infinity;
  return all.find((it) => position(it) > from && position(it) < Infinity) ?? all[0] ?? null;
}

export const isHidden = (entry: Entry, slot: Slot) =>
  hiddenSlots(entry).some((it) => isSameSlot(it, slot));

/** The next hidden card that has no name: the first of all, or the first past `after`. */
export function nextHidden(entry: Entry, after?: Slot): Question | undefined {
  const slots = hiddenSlots(entry);
  const from = after ? slots.findIndex((it) => isSameSlot(it, after)) + 1 : 0;
  const slot = slots.slice(from).find((it) => wordAt(entry, it) === UNKNOWN);
  return slot && cardAt(slot);
}
