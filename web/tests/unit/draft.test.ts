import { expect, test } from 'vitest';
import type { Game } from '../../src/api';
import * as draft from '../../src/screens/setup/draft';
import { inPile, type Piece, type Pile } from '../../src/table/pieces';

const sizes = (pieces: Piece[], ...piles: Pile[]) => piles.map((it) => inPile(pieces, it).length);

function tried(game: Game, pieces: Piece[], pile: Pile, of: draft.Count['of'], value: number) {
  const count = draft.countsOf(game, pieces, pile).find((it) => it.of === of);
  return (count ?? expect.unreachable()).to(value);
}

const counted = (...count: Parameters<typeof tried>) => tried(...count) ?? expect.unreachable();

test('the stock makes up the 52 cards, until some have been put in the waste', () => {
  let pieces = counted('vegas', draft.blank('vegas'), 'H', 'foundation', 3);
  expect(sizes(pieces, 'stock', 'waste')).toEqual([21, 0]);
  pieces = counted('vegas', pieces, 'stock', 'stock', 10);
  pieces = draft.named(pieces, { pile: 'waste', index: 10 }, '9S');
  pieces = counted('vegas', pieces, '7', 'down', 4);
  expect(sizes(pieces, 'stock', 'waste')).toEqual([10, 13]);
  expect(draft.describe('vegas', pieces).waste.at(-1)).toBe('9S');
});

test('a count that no spare card is left for is refused', () => {
  const pieces = counted('vegas', draft.blank('vegas'), 'H', 'foundation', 13);
  expect(counted('vegas', pieces, 'S', 'foundation', 11)).toHaveLength(52);
  expect(tried('vegas', pieces, 'S', 'foundation', 12)).toBeUndefined();
  expect(tried('tripeaks', draft.blank('tripeaks'), 'stock', 'stock', 24)).toBeUndefined();
});

test('a card leaves the peaks with those over it, and comes back with those under it', () => {
  const cleared = draft.withPeak('tripeaks', draft.blank('tripeaks'), 3, true) ?? [];
  const gone = (pieces: Piece[]) =>
    [...Array(28).keys()].filter((index) => !draft.at(pieces, { pile: 'peaks', index }));
  expect(gone(cleared)).toEqual([3, 9, 10, 18, 19, 20]);
  expect(sizes(cleared, 'stock', 'waste')).toEqual([23, 7]);
  expect(gone(draft.withPeak('tripeaks', cleared, 18, false) ?? [])).toEqual([10, 19, 20]);
});

test('naming goes on through the face-up cards, or else through the hidden ones', () => {
  const pieces = draft.blank('klondike1');
  const next = (pile: Pile, index: number) =>
    draft.nextToName('klondike1', pieces, { pile, index });
  expect(next('2', 1)).toMatchObject({ pile: '3', index: 2 });
  expect(next('2', 0)).toMatchObject({ pile: '3', index: 0 });
  expect(next('7', 5)).toMatchObject({ pile: 'stock', index: 23 });
});

test('only a whole draft of that game is taken from storage', () => {
  const pieces = draft.blank('vegas');
  expect(draft.isDraft('vegas', JSON.parse(JSON.stringify(pieces)))).toBe(true);
  for (const junk of [null, pieces.slice(1), Array(52).fill(7), draft.blank('tripeaks')])
    expect(draft.isDraft('vegas', junk)).toBe(false);
});

test('in Klondike, naming all that is left of the stock and waste says that they have been seen', () => {
  const turnovers = (game: Game, left: number, names: number) => {
    const pieces = counted(game, draft.blank(game), 'stock', 'stock', left).map((piece, at, all) =>
      at >= all.length - names ? { ...piece, card: 'AS' } : piece,
    );
    return draft.describe(game, pieces);
  };
  expect([
    turnovers('klondike3', 20, 24),
    turnovers('klondike3', 20, 23),
    turnovers('klondike3', 24, 24),
    turnovers('vegas', 20, 24),
  ]).toMatchObject([1, 0, 0, 0].map((turnovers) => ({ turnovers })));
});
