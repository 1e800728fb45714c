import { expect, test } from 'vitest';
import type { CoachGame, Versus } from '../../src/api';
import { figureOf, measureOf } from '../../src/games/result/versus';
import { trendOf } from '../../src/screens/records/trend';

const coach = (cards: number): CoachGame => ({ cards, move_count: 90, player: 'level' });

test('the row counts cards, unless both won a game that tells wins apart', () => {
  const won = { status: 'won', cards: 52 } as const;
  expect(measureOf({ game: 'klondike1', status: 'lost', cards: 9 }, coach(9))).toBe('cards');
  expect(measureOf({ ...won, game: 'klondike1' }, coach(9))).toBe('cards');
  expect(measureOf({ ...won, game: 'klondike3' }, coach(52))).toBe('moves');
  expect(measureOf({ ...won, game: 'tripeaks', cards: 28 }, coach(28))).toBe('points');
  expect(measureOf({ ...won, game: 'vegas' }, coach(52))).toBe('cards');
  expect(measureOf({ ...won, game: 'klondike1' }, undefined)).toBeUndefined();
  expect(measureOf({ ...won, game: 'klondike1' }, null)).toBe('cards');
});

test('a figure that is sought is told from one that was not found', () => {
  expect(figureOf(coach(0), 'cards')).toBe(0);
  expect(figureOf(coach(52), 'moves')).toBe(90);
  expect(figureOf(coach(52), 'points')).toBeNull();
  expect(figureOf(null, 'cards')).toBeNull();
  expect(figureOf(undefined, 'cards')).toBeUndefined();
});

test('a trend needs twenty games, and sets the latest beside as many before them', () => {
  const run = (player: Versus, length: number) => Array.from({ length }, () => ({ player }));
  expect(trendOf(run('ahead', 19))).toBeUndefined();
  expect(trendOf([...run('behind', 13), ...run('level', 4), ...run('ahead', 4)])).toEqual({
    games: 10,
    now: 8,
    before: 0,
    way: 'up',
  });
  expect(trendOf([...run('ahead', 95), ...run('behind', 5)])).toEqual({
    games: 20,
    now: 15,
    before: 20,
    way: 'down',
  });
});
