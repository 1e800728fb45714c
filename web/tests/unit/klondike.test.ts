import { beforeEach, expect, test } from 'vitest';
import type { View } from '../../src/api';
import { sightings } from '../../src/dialogs/fairness/sightings';
import { KINDS, piecesOf } from '../../src/games/kinds';
import { witness } from '../../src/games/witness';
import { foresee, stockNow, turnsWasteOver } from '../../src/table/moves';
import { inPile } from '../../src/table/pieces';

/** All but `stock` and the `waste` are on the foundations or face down in pile 1. */
const table = (stock: number, waste: string[]) => ({
  stock,
  waste,
  foundations: { C: 13, D: 13, H: 0, S: 0 },
  tableau: [{ down: 26 - stock - waste.length, up: [] }],
});

test.each([
  ['klondike3', 5, 2, ['up', 'turning', 'turning', 'turning']],
  ['klondike3', 2, 0, ['up', 'turning', 'turning']],
  ['klondike1', 5, 4, ['up', 'turning']],
  ['klondike1', 0, 1, []],
  ['vegas', 0, 0, ['up']],
] as const)('a draw in %s from a stock of %i is foreseen', (game, stock, left, waste) => {
  const after = foresee(piecesOf(table(stock, ['7H'])), 'draw', KINDS[game].stock);
  expect(inPile(after, 'stock').map(({ side }) => side)).toEqual(Array(left).fill('down'));
  expect(inPile(after, 'waste').map(({ side }) => side)).toEqual(waste);
});

test('an empty stock offers to turn the waste over only while a draw is legal', () => {
  const offered = (legal?: string[]) =>
    turnsWasteOver(piecesOf(table(0, ['7H'])), stockNow(KINDS.klondike3, legal));
  expect([offered(['draw']), offered(['undo']), offered()]).toEqual([true, false, true]);
});

beforeEach(() => localStorage.clear());

test.each([
  ['klondike1', 0, ['33:4H']],
  ['klondike3', 0, ['33:4H', '32:3H', '31:2H']],
  ['klondike1', 1, []],
  ['klondike3', 1, []],
])('a draw in %s after %i turnovers is noted as %j', (game, turnovers, noted) => {
  const drew = { id: 'a', game, step: 9, last_move: 'draw', turnovers };
  witness({ ...drew, table: table(18, ['2H', '3H', '4H']) } as unknown as View);
  expect(sightings('a')).toEqual(noted);
});
