// The answers that each question offers, and what they do. One tap is one answer.
import { isSuit, UNKNOWN } from '../../table/pieces';
import { CARDS, isNamed, rankOf } from './cards';
import { clashes, NO_FOUNDATIONS, padded, RESERVE, trimmed } from './entry';
import { withGapFilled, withPile, type Entry } from './entry';
import { withoutPeak } from './peaks';
import { gapsToAsk, isHidden, nextHidden, nextQuestion, type Question } from './questions';
import { runBetween } from './runs';
import { isSameSlot, WASTE_TOP, withSlot } from './slots';

/** A table being set up, and the question in hand. */
export interface Sheet {
  entry: Entry;
  asked: Question | null;
  /** No move has been made, so one card is all that a pile takes. */
  justDealt?: boolean;
}

export type Key = 'dealt' | 'empty' | 'gone' | 'unknown' | 'done';
export type Answer = { card: string } | { count: number } | { suits: string[] } | { key: Key };

export interface Offers {
  cards: string[];
  counts: number[];
  /** Each is one card for each of `gapsToAsk`. */
  suits: string[][];
  keys: Key[];
}

export const sheetOf = (entry: Entry): Sheet => ({ entry, asked: nextQuestion(entry) });

/** Nothing if the card cannot belong to the answer at all. */
function withCard(entry: Entry, asked: Question, card: string): Entry | undefined {
  switch (asked.ask) {
    case 'pile':
      return withPile(entry, asked.column, { up: [card] });
    case 'run': {
      const up = runBetween(entry.tableau[asked.column]?.up[0] ?? card, card);
      return up && withPile(entry, asked.column, { up });
    }
    case 'foundations': {
      const suit = card.charAt(1);
      if (!isSuit(suit)) return undefined;
      return { ...entry, foundations: { ...entry.foundations, [suit]: rankOf(card) + 1 } };
    }
    case 'suits': {
      const gap = gapsToAsk(entry).find(({ pair }) => pair.includes(card));
      return gap && withGapFilled(entry, gap, card);
    }
    case 'card':
      return withSlot(entry, asked, card);
    case 'stock':
      return undefined;
  }
}

function withCount(entry: Entry, asked: Question, count: number): Entry {
  if (!('column' in asked))
    return { ...entry, inStock: count, stock: trimmed(entry.stock.slice(0, count)) };
  const down = entry.tableau[asked.column]?.down ?? [];
  return withPile(entry, asked.column, { down: padded(down, count).slice(0, count) });
}

function withKey(entry: Entry, asked: Question, key: Key): Entry {
  const isPeak = asked.ask === 'card' && asked.pile === 'peaks';
  switch (key) {
    case 'dealt':
      return { ...entry, listing: false, waste: [] };
    case 'empty':
      if ('column' in asked) return withPile(entry, asked.column, { down: [], up: [] });
      if (asked.ask === 'foundations') return { ...entry, foundations: NO_FOUNDATIONS };
      return { ...entry, waste: [] };
    case 'gone':
      if (!isPeak) return entry;
      return { ...entry, peaks: withoutPeak(entry.peaks, asked.index), listing: true };
    case 'unknown':
      return asked.ask === 'card' ? withSlot(entry, asked, UNKNOWN) : entry;
    case 'done':
      return isPeak || asked.ask === 'foundations' ? { ...entry, listing: false } : entry;
  }
}

function keysFor({ entry, justDealt }: Sheet, asked: Question): Key[] {
  switch (asked.ask) {
    case 'pile': {
      const isUntouched = entry.tableau.every(({ up }) => up[0] === UNKNOWN);
      const mayBeNew = !asked.column && isUntouched && entry.waste[0] === UNKNOWN && !justDealt;
      return mayBeNew ? ['dealt', 'empty'] : ['empty'];
    }
    case 'run':
      return ['done'];
    case 'foundations':
      return Object.values(entry.foundations).some(Boolean) ? ['empty', 'done'] : ['done'];
    case 'card':
      if (isSameSlot(asked, WASTE_TOP)) return entry.peaks.length ? [] : ['empty'];
      if (asked.pile !== 'peaks' || isHidden(entry, asked)) return ['unknown', 'done'];
      return entry.listing && entry.peaks.some(isNamed) ? ['gone', 'done'] : ['gone'];
    case 'suits':
    case 'stock':
      return [];
  }
}

const upTo = (most: number) => [...Array(most + 1).keys()];

function countsFor(entry: Entry, asked: Question): number[] {
  if ('column' in asked) return upTo(asked.column);
  // TriPeaks deals one card to the waste.
  return asked.ask === 'stock' ? upTo(entry.peaks.length ? RESERVE - 1 : RESERVE) : [];
}

const combinations = ([first, ...rest]: string[][]): string[][] =>
  first ? first.flatMap((card) => combinations(rest).map((more) => [card, ...more])) : [[]];

export function offers(sheet: Sheet): Offers {
  const { entry, asked } = sheet;
  if (!asked) return { cards: [], counts: [], suits: [], keys: [] };
  const before = clashes(entry);
  const cards = CARDS.filter((card) => {
    const after = withCard(entry, asked, card);
    return after && clashes(after) <= before;
  });
  const suits = asked.ask === 'suits' ? combinations(gapsToAsk(entry).map((it) => it.pair)) : [];
  return { cards, counts: countsFor(entry, asked), suits, keys: keysFor(sheet, asked) };
}

export function isOffered({ cards, counts, suits, keys }: Offers, answer: Answer): boolean {
  if ('card' in answer) return cards.includes(answer.card);
  if ('count' in answer) return counts.includes(answer.count);
  return 'key' in answer
    ? keys.includes(answer.key)
    : suits.map(String).includes(String(answer.suits));
}

function entryAfter(entry: Entry, asked: Question, answer: Answer): Entry {
  if ('card' in answer) return withCard(entry, asked, answer.card) ?? entry;
  if ('count' in answer) return withCount(entry, asked, answer.count);
  if ('key' in answer) return withKey(entry, asked, answer.key);
  return gapsToAsk(entry).reduce(
    (filled, gap, at) => withGapFilled(filled, gap, answer.suits[at] ?? UNKNOWN),
    entry,
  );
}

/** The sheet after one of its `offers`, with the next question. */
export function answered(sheet: Sheet, answer: Answer): Sheet {
  const { asked } = sheet;
  if (!asked) return sheet;
  const entry = entryAfter(sheet.entry, asked, answer);
  const key = 'key' in answer && answer.key;
  const asking = (next?: Question) => ({
    ...sheet,
    entry,
    asked: next ?? nextQuestion(entry, asked),
  });

  if (key === 'dealt') return { ...asking(asked), justDealt: true };
  if (asked.ask === 'pile' && 'count' in answer) return asking(asked);
  if (asked.ask === 'pile' && 'card' in answer && !sheet.justDealt)
    return asking({ ask: 'run', column: asked.column });
  if (asked.ask === 'foundations' && key === 'empty') return asking(asked);
  if (asked.ask === 'card' && key !== 'done' && isHidden(entry, asked))
    return asking(nextHidden(entry, asked));
  return asking();
}

/** The player has turned to a place of their own choosing, so the table may not be as dealt after all. */
export const turnedTo = ({ entry }: Sheet, asked: Question): Sheet => ({ entry, asked });
