import { EASY_PEAKS } from '../support/deals.js';
import { cardName } from '../support/table.js';
import {
  button,
  dealt,
  expect,
  expectAccessible,
  expectOnScreen,
  findBlunder,
  giveUp,
  link,
  makeMistake,
  MISTAKES,
  test,
  vectors,
} from './support.js';

for (const [game, all] of [
  ['tripeaks', 28],
  ['vegas', 52],
]) {
  test(`${game}: the review names the move that threw the win away, and trying again from there wins${game === 'vegas' ? ' @long' : ''}`, async ({
    page,
    house,
    table,
  }) => {
    const { number, before, blunder, rest } = await findBlunder(house, game);
    const lost = await house.play(
      await house.post('/games', { game, practice: { number } }),
      before,
    );
    await table.open(lost);
    await table.play([blunder]);
    await house.post(`/games/${lost.id}/end`);
    await page.reload();
    await link(page, 'Review').click();

    await expect(page.getByRole('heading', { name: 'This deal could be won' })).toBeVisible();
    await expect(
      page.getByText(`The win slipped away at move ${before.length + 1}, by`),
    ).toBeVisible();
    const slip = page
      .getByRole('listitem')
      .filter({ hasText: `Move ${before.length + 1} lost the win` });
    await expect(slip).toContainText(/Mistake|Bad luck/);
    await expect(slip.getByRole('button', { name: /You chose/i })).toContainText(
      'draw from the stock',
    );
    const isMistake = (await slip.innerText()).includes('Mistake');
    await expect(slip.getByRole('button', { pressed: true })).toContainText(
      isMistake ? 'Better' : 'With hindsight',
    );
    await expect(page.getByText(`Best reachable: ${all} cards`)).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Next move').click();
    await expect(page.getByText(`Best reachable: ${all} cards`)).toHaveCount(0);
    await page.keyboard.press('ArrowLeft');

    await button(page, 'Try again from here').click();
    const again = await dealt(page);
    expect(again.table).toEqual(lost.table);
    // The table's own tests click through whole games, so the middle of a long one is only sent.
    const [first, middle, last] = [rest.slice(0, 8), rest.slice(8, -3), rest.slice(8).slice(-3)];
    await table.play(first);
    await table.open(await house.play(await house.get(`/games/${again.id}`), middle));
    await table.play(last);
    await link(page, 'Review').click();
    await expect(page.getByRole('heading', { name: 'You won' })).toBeVisible();
    expect((await house.get('/me')).balance).toBe(10000);
  });
}

test('on a phone a slip lies with its table, and hindsight is labelled and stepped through', async ({
  page,
  house,
}) => {
  const { id } = await makeMistake(house, MISTAKES.withHindsight);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`/review/${id}`);
  const slip = page.getByRole('listitem').filter({ hasText: 'Move 2 lost the win' });
  const option = (name) => slip.getByRole('button', { name });
  const board = page.getByRole('img', { name: /^The table/ });
  const pointer = page.locator('[data-shows]');
  const inPeaks = (card) => page.locator(`[data-pile=peaks][data-card="${card}"]`);

  await expect(option(/^Better/)).toContainText('ace of diamonds');
  await expect(pointer).toHaveAttribute('data-shows', 'AD');
  await expectOnScreen(page, board, option(/^You chose/), option(/^Better/), option(/^With hind/));

  await option('With hindsight, 1 of 2 ace of hearts').click();
  await expect(pointer).toHaveAttribute('data-shows', 'AH');
  await option('On along the line').click();
  await expect(option('With hindsight, 2 of 2 two of diamonds')).toBeVisible();
  await expect(pointer).toHaveAttribute('data-shows', '2D');
  await expect(inPeaks('AH')).toHaveCount(0);
  await page.keyboard.press('ArrowRight');
  await expect(slip).toContainText('28 cards are still within reach');
  await expect(inPeaks('2D')).toHaveCount(0);
  await expectAccessible(page);

  await option(/^You chose/).click();
  await expect(pointer).toHaveAttribute('data-shows', 'draw');
  await expect(inPeaks('AH')).toHaveCount(1);
  await page.getByRole('slider').scrollIntoViewIfNeeded();
  await expectOnScreen(page, board);
});

test('a review shows the hidden cards only when asked', async ({ page, house }) => {
  const { id } = await giveUp(house, { game: 'vegas', practice: { number: 1 } });
  await page.goto(`/review/${id}`);
  await expect(page.locator('[data-card]')).toHaveCount(7);
  await page.getByRole('switch', { name: 'Show hidden cards' }).check();
  await expect(page.locator('[data-card]')).toHaveCount(52);
  const stock = page.getByRole('list', { name: 'Stock, next first' }).locator('.sr-only');
  await expect(stock).toHaveText(vectors.numbered[0].deal.split(' ').slice(28).map(cardName));
  await expectAccessible(page);
});

test('a review shows an unsettled search as unknown', async ({ page, house }) => {
  const { id } = await giveUp(house, { game: 'vegas', practice: { number: 1 } });
  // The real solver settles nearly every deal, so its answer is made unsure on the way.
  const review = await house.get(`/games/${id}/review`);
  const frames = review.frames.map((frame) => ({ ...frame, best: 3, exact: false }));
  await page.route('**/review', (route) =>
    route.fulfill({
      json: { ...review, frames, slips: [], turning_point: null, verdict: 'unknown' },
    }),
  );
  await page.goto(`/review/${id}`);
  await expect(
    page.getByRole('heading', { name: 'Unknown whether this deal could be won' }),
  ).toBeVisible();
  await expect(page.getByText('Best reachable: unknown, at least 3 cards')).toBeVisible();
  await expect(page.getByText('could not settle every position')).toBeVisible();
});

test('a winnable game that was given up says that the win was still there', async ({
  page,
  house,
}) => {
  const { id } = await giveUp(house, EASY_PEAKS.request);
  await page.goto(`/review/${id}`);
  await expect(page.getByText('still within reach when the game was ended')).toBeVisible();
});

test('a game that the clock ended is not called a mistake', async ({ page, house }) => {
  const { id } = await house.post('/games', { ...EASY_PEAKS.request, seconds: 1 });
  await expect.poll(async () => (await house.get(`/games/${id}`)).ending).toBe('out_of_time');
  await page.goto(`/review/${id}`);
  await expect(page.getByText('still within reach when the time ran out')).toBeVisible();
  const slip = page.getByRole('listitem').filter({ hasText: 'The clock lost the win' });
  await expect(slip).toContainText('Out of time');
  await expect(slip).not.toContainText(/Mistake|You chose|Better/);
});

test('a game that ran out of cards is not tried again from its end, and Restart goes back to the retry point', async ({
  page,
  house,
}) => {
  let lost = await house.post('/games', { game: 'tripeaks', practice: { number: 1 } });
  for (
    let move;
    (move = lost.legal.find((it) => it === 'draw') ?? lost.legal.find((it) => it !== 'undo'));
  )
    lost = await house.play(lost, [move]);
  await house.post(`/games/${lost.id}/end`);
  await page.goto(`/review/${lost.id}`);
  await button(page, 'Go to the end').click();
  await expect(button(page, 'Play this deal again')).toBeVisible();
  await expect(button(page, 'Try again from here')).toHaveCount(0);

  await page.getByRole('slider').fill('5');
  await button(page, 'Try again from here').click();
  const retry = await dealt(page);
  expect(retry.table.stock).toBe(18);
  await house.play(retry, ['draw']);
  await page.reload();
  await button(page, 'Restart').click();
  await button(page.getByRole('dialog'), 'Restart').click();
  await expect(page).not.toHaveURL(new RegExp(retry.id));
  expect((await dealt(page)).table).toEqual(retry.table);
});
