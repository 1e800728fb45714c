import { readFileSync } from 'node:fs';
import { test as base, expect, watched } from '../support/fixtures.js';
import { addressOf } from '../support/site.js';

export { expect, expectAccessible } from '../support/fixtures.js';

export const vectors = JSON.parse(
  readFileSync(new URL('../../../crates/rules/tests/vectors.json', import.meta.url)),
);

export const test = base.extend({
  /** A page in a second browser profile, with cookies and storage of its own. */
  other: async ({ browser, program }, use) => {
    const profile = await browser.newContext({ baseURL: program.url });
    await watched(await profile.newPage(), use);
    await profile.close();
  },
});

export const pounds = (pence) => `£${(pence / 100).toFixed(2)}`;
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const radio = (page, name) => page.getByRole('radio', { name, exact: true });

/** The view of the game that `page` goes to, once its cards are on the table. */
export async function dealt(page) {
  await expect(page).toHaveURL(/\/games\//);
  await expect(page.locator('[data-card]').first()).toBeAttached();
  return (await page.request.get(`/api/v1${addressOf(page)}`)).json();
}

/** Wins a real game through the API, and gives its last view. */
export async function winReal(house, request) {
  const { seed, moves } = await house.winnableSeed(request.game);
  return house.play(await house.post('/games', { ...request, client_seed: seed }), moves);
}

/** Deals a game through the API and ends it, at once or after `moves`. */
export async function giveUp(house, request, moves = []) {
  const { id } = await house.start(request, moves);
  return house.post(`/games/${id}/end`);
}

/** The text of the file that a click on `control` saves. */
export async function saved(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path(), 'utf8');
}

/**
 * A numbered deal, the start of a winning line (`before`), and then a `blunder` that the solver
 * proves to lose. It is the latest such draw in the line, so that `rest` wins in few moves.
 */
export async function findBlunder(house, game) {
  for (let number = 1; ; number++) {
    let view = await house.post('/games', { game, practice: { number } });
    const solution = () => house.get(`/games/${view.id}/solution`);
    const { verdict, moves } = await solution();
    if (verdict !== 'winnable') continue;
    view = await house.play(view, moves.slice(0, -1));
    for (let made = moves.length - 1; made > 0; made--) {
      if (moves[made] !== 'draw' && view.legal.includes('draw')) {
        view = await house.play(view, ['draw']);
        if ((await solution()).verdict === 'unwinnable')
          return { number, before: moves.slice(0, made), blunder: 'draw', rest: moves.slice(made) };
        view = await house.play(view, ['undo']);
      }
      view = await house.play(view, ['undo']);
    }
  }
}

/** Numbered deals, each with a `move` that the coach calls a mistake once `before` is played. */
export const MISTAKES = {
  plain: { number: 3, before: ['draw', 'JD', 'TH'], move: 'draw' },
  /** The coach's move would have lost cards too, so the solver's line is another. */
  withHindsight: { number: 817, before: ['2C'], move: 'draw' },
  vegas: { game: 'vegas', number: 8, before: ['draw'], move: 'draw' },
};

/** Makes one of `MISTAKES` through the API, and ends the game there. */
export async function makeMistake(house, { game = 'tripeaks', number, before, move }) {
  const { id } = await house.start({ game, practice: { number } }, [...before, move]);
  return house.post(`/games/${id}/end`);
}

/** Fails unless all of `parts` are in the window at once, and clear of the main menu at its foot. */
export async function expectOnScreen(page, ...parts) {
  const floor = (await page.getByRole('navigation', { name: 'Main' }).boundingBox()).y;
  for (const part of parts) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
    const { y, height } = await part.boundingBox();
    expect(y + height, String(part)).toBeLessThanOrEqual(floor);
  }
}
