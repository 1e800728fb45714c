import { expect, test } from 'vitest';
import type { Entry } from '../../src/api';
import { progress } from '../../src/games/vegas/milestones';
import { BREAK_MS, entriesOf, sittingOf } from '../../src/games/vegas/sitting';

test.each([
  [10, undefined, 'profit', 11],
  [11, 'profit', 'half', 16],
  [16, 'half', 'double', 21],
  [51, 'double', 'jackpot', 52],
  [52, 'jackpot', 'jackpot', 52],
])('%i cards have reached %s, on the way to %s', (cards, reached, next, goal) => {
  expect(progress(cards, [11, 16, 21, 52])).toMatchObject({ reached, next, goal });
});

type Line = [breaksAgo: number, game: string | null, amount: number];

/** The sitting of a statement that is given newest first, two lines to a page. */
async function sitting(lines: Line[], inPlay?: string) {
  const entries = lines.map(
    ([ago, game_id, amount]) => ({ at: -ago * BREAK_MS, game_id, amount }) as Entry,
  );
  let pages = 0;
  const page = (before: number | null) => {
    pages++;
    const to = (before ?? 0) + 2;
    return Promise.resolve({
      entries: entries.slice(to - 2, to),
      next: to < entries.length ? to : null,
    });
  };
  return { ...(await sittingOf(entriesOf(page), inPlay, 0)), pages };
}

test('a sitting runs back to a long break, without refills or the game in play', async () => {
  const lines: Line[] = [
    [0.5, 'd', -260],
    [0.6, null, 10_000],
    [1.4, 'c', -104],
    [1.5, 'b', 160],
    [1.6, 'b', -104],
    [2.7, 'a', 50],
    [2.8, 'a', -104],
  ];
  expect(await sitting(lines, 'd')).toEqual({ games: 2, net: -48, pages: 3 });
  expect(await sitting(lines.slice(2))).toEqual({ games: 0, net: 0, pages: 1 });
});

test('a game that was finished after a break counts with its bet, and brings no earlier game', async () => {
  const lines: Line[] = [
    [0, 'b', 1010],
    [0, 'b', 520],
    [9, 'b', -104],
    [9, 'a', -104],
  ];
  expect(await sitting(lines)).toMatchObject({ games: 1, net: 1426 });
});
