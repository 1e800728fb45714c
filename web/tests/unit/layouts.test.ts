import { expect, test } from 'vitest';
import { around, arrange, overlap, type Box, type Size } from '../../src/table/geometry';
import { shortcutOf } from '../../src/table/keys';
import { KINDS, piecesOf } from '../../src/games/kinds';
import { inPile, SUITS } from '../../src/table/pieces';
import { allSpots, spotAt } from '../../src/table/spots';
import { follow } from '../../src/table/sprites';

const SIZES: Size[] = [];
for (let w = 340; w < 3_000; w *= 1.31)
  for (let h = 280; h < 2_000; h *= 1.27) SIZES.push({ w, h });

const RUN = 'KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS'.split(' ');
const PIECES = {
  vegas: piecesOf({
    stock: 9,
    waste: ['2C', '3C', '4C'],
    foundations: { C: 1, D: 0, H: 0, S: 0 },
    tableau: [{ down: 1, up: ['KD'] }, ...Array(5).fill({ down: 0, up: [] }), { down: 6, up: RUN }],
  }),
  tripeaks: piecesOf({ stock: 23, waste: '7H', peaks: Array(28).fill('??') }),
};

const GRIPS = [
  { leftHanded: false, finger: false },
  { leftHanded: true, finger: false },
  { leftHanded: false, finger: true, stockBelow: true },
  { leftHanded: true, finger: true, large: true },
  { leftHanded: false, finger: true, large: true, stockBelow: true },
];

const within = ({ x, y, w, h }: Box, size: Size) =>
  x > -0.5 && y > -0.05 * w && x + w < size.w + 0.5 && y + h < size.h + 0.5;

for (const game of ['vegas', 'tripeaks'] as const) {
  const laid = (size: Size, leftHanded = false) =>
    KINDS[game].layout(size, { leftHanded, finger: false });

  test(`${game}: at any size and with any settings, every card is on the table and no piles touch`, () => {
    for (const size of SIZES) {
      for (const grip of GRIPS) {
        const placed = arrange(KINDS[game].layout(size, grip), PIECES[game]);
        const faults = placed.filter(
          (a) => !within(a, size) || placed.some((b) => a.pile !== b.pile && overlap(a, b) > 0),
        );
        expect([placed.length, faults], JSON.stringify([size, grip])).toEqual([52, []]);
      }
    }
  });

  test(`${game}: a left hand has the stock on the other side`, () => {
    const size = { w: 1_200, h: 700 };
    const [right, left] = [false, true].map((hand) => laid(size, hand).slots.get('stock'));
    expect((right?.x ?? NaN) + (left?.x ?? NaN) + (left?.w ?? NaN)).toBeCloseTo(size.w);
  });
}

test('a notice hides no card in play: a tall pile makes way for it, and no other moves', () => {
  for (const size of SIZES) {
    const layout = KINDS.vegas.layout(size, { leftHanded: false, finger: true });
    const [before, after] = [0, 90].map((bottom) =>
      arrange(layout, PIECES.vegas, { top: 0, bottom }),
    );
    expect(after?.filter(({ y, h }) => y + h > size.h - 89.5)).toEqual([]);
    expect(inPile(after ?? [], '1')).toEqual(inPile(before ?? [], '1'));
  }
});

test('a notice makes no card smaller, however much of the table it takes', () => {
  for (const size of SIZES) {
    for (const grip of GRIPS) {
      const [before, after] = [0, size.h * 0.6].map((bottom) =>
        arrange(KINDS.vegas.layout(size, grip), PIECES.vegas, { top: 0, bottom }).map(({ w }) => w),
      );
      expect(after, JSON.stringify([size, grip])).toEqual(before);
    }
  }
});

test('a full waste stands well apart from the foundations, which stand close together', () => {
  for (const size of SIZES) {
    for (const grip of GRIPS) {
      const layout = KINDS.vegas.layout(size, grip);
      const waste = around(inPile(arrange(layout, PIECES.vegas), 'waste'));
      const suits = around(SUITS.flatMap((suit) => layout.slots.get(suit) ?? []));
      const both = around([waste, suits]);
      const gap = Math.max(both.w - waste.w - suits.w, both.h - waste.h - suits.h);
      expect(gap / layout.card.w, JSON.stringify([size, grip])).toBeGreaterThan(0.3);
    }
  }
});

test('an upright phone has fans that a finger can hit, and a larger stock under the thumb', () => {
  const layout = KINDS.vegas.layout(
    { w: 360, h: 600 },
    { leftHanded: false, finger: true, stockBelow: true },
  );
  const tableau = [{ down: 3, up: RUN.slice(0, 4) }];
  const foundations = { C: 0, D: 0, H: 0, S: 0 };
  const pile = inPile(
    arrange(layout, piecesOf({ stock: 9, waste: [], foundations, tableau })),
    '1',
  );
  expect((pile[4]?.y ?? NaN) - (pile[3]?.y ?? NaN)).toBeGreaterThanOrEqual(44);
  expect(layout.slots.get('stock')?.w).toBeGreaterThan(layout.card.w * 1.3);
});

test('a peak’s card that can be played lies under no face-down one, and takes the press', () => {
  // The seven has a face-down card to its right, and another below that.
  const peaks: (string | null)[] = [...Array(20).fill('??'), ...RUN.slice(0, 8)];
  peaks.splice(9, 1, '7D');
  peaks.splice(18, 2, null, null);
  const pieces = piecesOf({ stock: 23, waste: '8D', peaks });
  for (const size of SIZES) {
    const layout = KINDS.tripeaks.layout(size, { leftHanded: false, finger: true });
    const placed = arrange(layout, pieces);
    const drawn = follow([], placed, false).map((it) => ({ ...it, z: it.layer ?? it.z }));
    const seven = drawn.filter(({ card }) => card === '7D');
    const over = drawn.filter((it) => seven.some((up) => it.z > up.z && overlap(it, up) > 0));
    expect(over.filter(({ side }) => side === 'down')).toEqual([]);
    const spots = allSpots(KINDS.tripeaks, layout, placed, []);
    expect(seven.map(({ x, y, w }) => spotAt(spots, { x: x + w - 2, y: y + 2 })?.card)).toEqual([
      '7D',
    ]);
  }
});

test('a notice hides no card in play: the peaks make way for one above or below', () => {
  for (const size of SIZES) {
    const layout = KINDS.tripeaks.layout(size, { leftHanded: false, finger: true });
    for (const covered of [
      { top: 90, bottom: 0 },
      { top: 0, bottom: 120 },
    ]) {
      const floor = Math.min(size.h - covered.bottom, layout.slots.get('waste')?.y ?? 0);
      const peaks = inPile(arrange(layout, PIECES.tripeaks, covered), 'peaks');
      expect(peaks.filter(({ y, h }) => y < covered.top - 0.5 || y + h > floor + 0.5)).toEqual([]);
    }
  }
});

test('shortcuts work under any keyboard layout', () => {
  const pressed = (key: string, code: string, shiftKey = false) =>
    shortcutOf({ key, code, shiftKey });
  // Russian, Greek and Hebrew, then the French and Czech digits.
  expect([
    pressed('в', 'KeyD'),
    pressed('Я', 'KeyZ', true),
    pressed('η', 'KeyH'),
    pressed('ג', 'KeyD'),
  ]).toEqual([...'dzhd']);
  expect([pressed('&', 'Digit1'), pressed('ě', 'Digit2'), pressed('?', 'Digit7', true)]).toEqual([
    ...'12?',
  ]);
  // German and Dvorak go by their letters.
  expect([pressed('z', 'KeyY'), pressed('E', 'KeyD', true)]).toEqual([...'ze']);
  expect([pressed(',', 'KeyW'), pressed('!', 'Digit1', true), pressed('Enter', 'Enter')]).toEqual(
    Array(3).fill(undefined),
  );
});
