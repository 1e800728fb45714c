import { expect, test } from 'vitest';
import { named, renamed, toName } from '../../src/screens/setup/naming';

const tableWith = (waste: string[]) => ({
  tableau: [
    { down: [], up: ['KS'] },
    { down: ['??'], up: ['??'] },
  ],
  foundations: { C: 0, D: 0, H: 0, S: 0 },
  waste,
  stock: [],
  turnovers: 1,
});

/** The server lists all three of the fan, whether or not the player saw them drawn. */
function asked(waste: string[], step: Parameters<typeof toName>[1]) {
  const unnamed = [...waste.keys()].filter((at) => waste[at] === '??').slice(-3);
  const view = {
    table: tableWith(waste),
    unnamed: unnamed.map((index) => ({ pile: 'waste', index })),
  };
  return toName(view, step).map(({ index }) => index);
}

test('a draw of three asks for its own cards, from the top', () => {
  expect(asked(['??', '??', '??', '??'], { drawn: 3 })).toEqual([3, 2, 1]);
  expect(asked(['??', '??', '5H', '??'], { drawn: 3, unseen: [1] })).toEqual([3]);
});

test('once the top of the waste is played, only the next card is asked for', () => {
  expect(asked(['??', '??', '??'], { drawn: 0 })).toEqual([2]);
  expect(asked(['??', '??', '5H'], {})).toEqual([]);
});

test('a card that turns up on a pile is named there', () => {
  const table = tableWith([]);
  const places = toName({ table, unnamed: [{ pile: '2', index: 0 }] }, {});
  expect(places.map((place) => named(table, place, '9D'))).toMatchObject([
    { tableau: [{ up: ['KS'] }, { down: ['??'], up: ['9D'] }] },
  ]);
});

test('a wrong name is replaced, or changes places with the right one', () => {
  expect(renamed('??:7H/8S//2C 7D/??', '7H', '9H')).toBe('??:9H/8S//2C 7D/??');
  expect(renamed('??:7H/8S//2C 7D/??', '7H', '7D')).toBe('??:7D/8S//2C 7H/??');
});
