import { describe as group, expect, test } from 'vitest';
import type { Described } from '../../src/api';
import { offers, sheetOf, type Sheet } from '../../src/screens/setup/answers';
import { CARDS, isNamed } from '../../src/screens/setup/cards';
import { blank, describe, entryOf } from '../../src/screens/setup/entry';
import { isCovered } from '../../src/screens/setup/peaks';
import { cardAt, nextHidden, type Question } from '../../src/screens/setup/questions';
import { pairAfter } from '../../src/screens/setup/runs';
import { WASTE_TOP } from '../../src/screens/setup/slots';
import { typed } from '../../src/screens/setup/typing';
import { RANKS, SUITS, unknown } from '../../src/table/pieces';
import { enter, tapped, type Tap } from './support/tapper';

type Piles = Extract<Described, { tableau: unknown }>;

const [PILES, PEAKS] = [sheetOf(blank(false)), sheetOf(blank(true))];
const after = (sheet: Sheet, ...taps: Tap[]) => taps.reduce(tapped, sheet);
const cards = (words: string) => words.split(' ').map((card) => ({ card }));
const turnTo = (question: Question): Tap => ({ turnTo: question });
const pile = (column: number) => turnTo({ ask: 'pile', column });
const peak = (index: number) => turnTo(cardAt({ pile: 'peaks', index }));
const [STOCK, WASTE] = [turnTo({ ask: 'stock' }), turnTo(cardAt(WASTE_TOP))];
const FOUNDATIONS = turnTo({ ask: 'foundations' });

/** Piles as `face down:face up`. */
function piles(written: string[], rest: Partial<Piles>): Piles {
  const tableau = written
    .map((it) => it.split(':'))
    .map(([down, up]) => ({ down: unknown(Number(down)), up: up?.split(' ') ?? [] }));
  const foundations = { C: 0, D: 0, H: 0, S: 0 };
  return { tableau, foundations, waste: [], stock: unknown(24), turnovers: 0, ...rest };
}

const HALF_PLAYED = piles(['0:4H', '0:KS', '2:QC JH TS 9D', '3:8H 7C', '1:2H', '4:7S', '5:3H'], {
  foundations: { C: 0, D: 1, H: 0, S: 1 },
  waste: ['??', '??', '3D'],
  stock: unknown(21),
});

test('a stock count that is given first stays as it was given', () => {
  expect(describe(enter(HALF_PLAYED, after(PILES, STOCK, { count: 21 })).entry)).toEqual(
    HALF_PLAYED,
  );
});

test('counts that do not add up are left so, for the server to name', () => {
  const { entry } = enter(HALF_PLAYED);
  const changed = after(sheetOf(entry), WASTE, { key: 'empty' });
  expect(describe(changed.entry)).toEqual({ ...HALF_PLAYED, waste: [] });
});

test('with an empty waste the stock is worked out, and not asked for', () => {
  const table = { ...HALF_PLAYED, waste: [], stock: unknown(24) };
  const { entry } = enter(table);
  expect([entry.inStock, describe(entry)]).toEqual([null, table]);
});

test('a new deal takes eight taps', () => {
  const dealt = piles(['0:JC', '1:TH', '2:4H', '3:9C', '4:7H', '5:8S', '6:TC'], {});
  const { entry, taps } = enter(dealt);
  expect([describe(entry), taps]).toEqual([dealt, 8]);
});

test('an empty waste takes a card', () => {
  const sheet = after(PILES, WASTE, { key: 'empty' }, WASTE, { card: '3D' });
  expect(describe(sheet.entry).waste.at(-1)).toBe('3D');
});

group('only the cards that can be there are offered', () => {
  test('a run ends on a card of the right colour, above or below', () => {
    expect(offers(after(PILES, { card: '3H' })).cards.join(' ')).toBe(
      'AD AH 2C 2S 3H 4C 4S 5D 5H 6C 6S 7D 7H 8C 8S 9D 9H TC TS JD JH QC QS KD KH',
    );
  });

  test('no run passes through a pair of cards that are both elsewhere', () => {
    const sheet = after(PILES, ...cards('7H 7H 7D 7D 8S'));
    expect(offers(sheet).cards.slice(0, 2)).toEqual(['8S', '9D']);
  });

  test('a card that a run must hold is not offered, and its suit is not asked for', () => {
    const sheet = after(PILES, ...cards('8S 6C 7H 7H'));
    expect(offers(sheet).cards).not.toContain('7D');
    expect(describe(sheet.entry)).toHaveProperty('tableau.0.up', ['8S', '7D', '6C']);
    const corrected = after(sheet, pile(1), ...cards('KH KH'));
    expect(describe(corrected.entry)).toHaveProperty('tableau.0.up', ['8S', '??', '6C']);
  });

  test('a foundation stops under the lowest card of its suit on the table', () => {
    const sheet = after(PILES, ...cards('3H 3H AS AS 2C 2C 2D 2D'), FOUNDATIONS);
    expect(offers(sheet).cards).toEqual(['AC', 'AD', 'AH', '2H']);
  });
});

test('two runs that are alike need their suits only once', () => {
  const sheet = after(PILES, ...cards('9S 6H 9C 6D'), turnTo({ ask: 'suits' }));
  expect(offers(sheet).suits.map(String)).toEqual(['8H,7S', '8H,7C', '8D,7S', '8D,7C']);
  const { entry } = after(sheet, { suits: ['8D', '7S'] });
  expect(describe(entry)).toHaveProperty('tableau.1.up', ['9C', '8H', '7C', '6D']);
});

group('the peaks', () => {
  const left = ({ entry }: Sheet) => {
    const table = describe(entry);
    return 'peaks' in table ? [...table.peaks.keys()].filter((at) => table.peaks[at]) : [];
  };

  test('a face-up card stands for all that it lies on', () => {
    expect(left(after(PEAKS, peak(10), { card: '5H' }, { key: 'done' }))).toEqual([0, 3, 4, 10]);
  });

  test('a card is asked for once those over it have gone', () => {
    const sheet = after(PEAKS, { key: 'gone' }, { key: 'gone' });
    const row = after(sheet, ...cards('AS 2S 3S 4S 5S 6S 7S 8S'));
    expect(row.asked).toEqual(cardAt({ pile: 'peaks', index: 9 }));
    expect(after(row, { card: '9S' }).asked).toEqual(cardAt(WASTE_TOP));
  });
});

test('the hidden cards can all be named, one after another', () => {
  const { entry } = enter(HALF_PLAYED);
  let sheet: Sheet = { entry, asked: nextHidden(entry) ?? null };
  while (sheet.asked) sheet = after(sheet, { card: offers(sheet).cards[0] ?? '' });
  const table = describe(sheet.entry);
  expect(JSON.stringify(table)).not.toContain('??');
  expect(table).toMatchObject({ waste: { length: 3, 2: '3D' }, stock: { length: 21 } });
});

test.each([
  ['7 h', { card: '7H' }],
  ['1 0 s', { card: 'TS' }],
  ['1 d', { card: 'AD' }],
  ['2 5 q c', { card: 'QC' }],
  ['2 1 Enter', { count: 21 }],
  ['0 Enter', { count: 0 }],
  ['k Enter', undefined],
  ['7 Escape h', undefined],
])('typing %s', (keys, made) => {
  const last = keys
    .split(' ')
    .reduce<ReturnType<typeof typed>>(
      (was, key) => typed(was && 'begun' in was ? was.begun : '', key),
      undefined,
    );
  expect(last).toEqual(made);
});

group('a table is the same in whatever order it is entered', () => {
  function dice(seed: number) {
    const below = (limit: number) =>
      Math.floor(((seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647) * limit);
    const shuffled = <T>(items: T[]) =>
      items
        .map((item) => ({ item, key: below(1e9) }))
        .sort((a, b) => a.key - b.key)
        .map(({ item }) => item);
    return { below, shuffled };
  }
  type Dice = ReturnType<typeof dice>;

  function stockAndWaste(count: number, inWaste: number, top: string | undefined) {
    const waste = inWaste && top ? [...unknown(inWaste - 1), top] : [];
    return { waste, stock: unknown(count - waste.length) };
  }

  function somePiles({ below, shuffled }: Dice): Described {
    const foundations = { C: below(4), D: below(4), H: below(2), S: below(6) };
    const isUp = (card: string) =>
      SUITS.some((suit) => card[1] === suit && RANKS.indexOf(card.charAt(0)) < foundations[suit]);
    let deck = shuffled(CARDS.filter((card) => !isUp(card)));
    const tableau = [0, 1, 2, 3, 4, 5, 6].map((most) => {
      const up: string[] = [];
      for (let [card] = deck, length = below(7); card && up.length < length;) {
        up.push(card);
        const pair = pairAfter(card, 1);
        deck = deck.filter((it) => it !== card);
        card = deck.find((it) => pair.includes(it));
      }
      return { down: unknown(up.length && below(most + 1)), up };
    });
    const count = deck.length - tableau.flatMap(({ down }) => down).length;
    if (count < 0 || count > 24) return somePiles({ below, shuffled });
    return {
      tableau,
      foundations,
      ...stockAndWaste(count, below(count + 1), deck[0]),
      turnovers: 0,
    };
  }

  function somePeaks({ below, shuffled }: Dice): Described {
    const deck = shuffled(CARDS);
    const all: (string | null)[] = deck.slice(0, 28);
    const open = () => [...all.keys()].filter((at) => all[at] && !isCovered(all, at));
    for (let taken = below(26); taken; taken--) all[shuffled(open())[0] ?? 0] = null;
    const peaks = all.map((card, at) => (card && isCovered(all, at) ? '??' : card));
    const count = 52 - peaks.filter(Boolean).length;
    return { peaks, ...stockAndWaste(count, count - below(24), deck[28]) };
  }

  /** The taps for each part of a table, which need no other part. */
  function partsOf(table: Described, { shuffled }: Dice): Tap[][] {
    const top = table.waste.at(-1);
    const rest: Tap[][] = [
      [STOCK, { count: table.stock.length }],
      [WASTE, top ? { card: top } : { key: 'empty' }],
    ];
    if ('peaks' in table)
      return rest.concat(
        table.peaks.flatMap((card, at) => (isNamed(card) ? [[peak(at), { card }]] : [])),
      );
    const tops = SUITS.flatMap((suit) => {
      const rank = RANKS[(table.foundations[suit] ?? 0) - 1];
      return rank ? [[FOUNDATIONS, { card: rank + suit }]] : [];
    });
    const runs = table.tableau.flatMap(({ down, up }, column): Tap[][] => {
      if (!up.length) return [[pile(column), { key: 'empty' }]];
      const ends = shuffled(cards(`${up[0]} ${up.at(-1)}`));
      return [
        [pile(column), { count: down.length }],
        [pile(column), ...ends],
      ];
    });
    return [...rest, ...tops, ...runs];
  }

  test.each([
    ['on the piles', somePiles],
    ['in the peaks', somePeaks],
  ])('%s', (_, some) => {
    const chance = dice(27);
    for (let tables = 0; tables < 20; tables++) {
      const table = some(chance);
      expect(describe(enter(table).entry)).toEqual(table);
      expect(describe(entryOf(table))).toEqual(table);
      for (let orders = 0; orders < 3; orders++) {
        const taps = chance.shuffled(partsOf(table, chance)).flat();
        const sheet = after('peaks' in table ? PEAKS : PILES, ...taps);
        // What is still asked is the suits inside runs, and whether there is any more.
        expect(describe(enter(table, sheet).entry), JSON.stringify(taps)).toEqual(table);
      }
    }
  });
});
