import { button, giveUp, link, region, winReal } from './screens/support.js';
import { EASY_PEAKS, EASY_VEGAS } from './support/deals.js';
import { expect, expectAccessible, test } from './support/fixtures.js';

const row = (page) => page.getByTestId('versus');

test('a result says behind, level or ahead, and the review plays both other lines @site', async ({
  page,
  house,
  table,
}) => {
  await table.open(await house.start(EASY_PEAKS.request, EASY_PEAKS.moves.slice(0, -1)));
  await table.play(EASY_PEAKS.moves.slice(-1));
  await expect(row(page)).toHaveAttribute('aria-busy', 'false');
  await expect(row(page)).toContainText(
    /Points\s*You\s*84,900\s*Coach\s*[\d,]+\s*Best possible\s*84,900/,
  );

  // Vegas has no measure but cards, so two wins are level.
  await table.open(await house.start(EASY_VEGAS.request, EASY_VEGAS.moves));
  await expect(row(page)).toContainText(/Cards\s*You\s*52\s*Coach\s*52\s*Best possible\s*52/);
  await expect(row(page)).toContainText('You’re level with the coach.');

  // The coach loses this deal, which can be won.
  const hard = await house.start({ game: 'tripeaks', practice: { number: 3 } });
  await table.open(await house.play(hard, (await house.get(`/games/${hard.id}/solution`)).moves));
  await expect(row(page)).toContainText(/Cards\s*You\s*28\s*Coach\s*\d+\s*Best possible\s*28/);
  await expect(row(page)).toContainText('You’re ahead of the coach.');

  const lost = await giveUp(house, EASY_PEAKS.request, EASY_PEAKS.moves.slice(0, 26));
  await table.open(lost);
  await expect(row(page)).toContainText(/You\s*26\s*Coach\s*28\s*Best possible\s*28/);
  await expect(row(page)).toContainText('You’re behind the coach.');
  await expectAccessible(page);

  await link(page, 'Review').click();
  await button(page, 'Best line').click();
  await expect(page.getByText('It parts from your game at move 27.')).toBeVisible();
  await expect(page.getByText('Scored: 28')).toBeVisible();
  await button(page, 'Previous move').click();
  await expect(page.getByText('Scored: 27')).toBeVisible();

  await button(page, 'Coach’s game').click();
  await expect(page.getByRole('heading', { name: 'Coach’s game' })).toBeVisible();
  await page.getByRole('slider').press('End');
  await expect(page.getByText('Scored: 28')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Back to your game').click();
  await expect(page.getByText('Scored: 26')).toBeVisible();
});

test('a daily’s review asks before it shows a line', async ({ page, house, table }) => {
  const request = { game: 'tripeaks', practice: { daily: '2025-03-07' } };
  const nextAttempt = async () => (await house.start(request)).daily.attempt;
  await table.open(await giveUp(house, request, ['draw']));
  await expect(row(page)).toHaveAttribute('aria-busy', 'false');
  await link(page, 'Review').click();
  await button(page, 'Coach’s game').click();
  await expect(table.dialog).toHaveAccessibleName('See the solution?');
  await button(page, 'Not now').click();
  expect(await nextAttempt()).not.toBe('shown');

  await button(page, 'Best line').click();
  await button(page, 'Show me').click();
  await expect(page.getByRole('heading', { name: /^Best line/ })).toBeVisible();
  expect(await nextAttempt()).toBe('shown');
});

test('a slow or failed search moves no button, and the record leads Statistics', async ({
  page,
  house,
  table,
}) => {
  const { id } = await winReal(house, { game: 'tripeaks' });
  const lost = await giveUp(house, { game: 'tripeaks' }, ['draw']);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/\/(par|coach)\?moves/, async (route) => {
    await held;
    await (route.request().url().includes('/par')
      ? route.fulfill({ status: 409, json: {} })
      : route.continue());
  });
  await table.open(lost);
  await expect(row(page)).toHaveAttribute('aria-busy', 'true');
  const before = await link(page, 'Review').boundingBox();
  release();
  await expect(row(page)).toContainText(/You\s*0\s*Coach\s*\d+\s*Best possible\s*–/);
  await expect(row(page)).toHaveAttribute('aria-busy', 'false');
  expect(await link(page, 'Review').boundingBox()).toEqual(before);

  await page.goto('/statistics');
  await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText('Against the coach');
  const standings = [];
  for (const game of [id, lost.id])
    standings.push((await house.get(`/games/${game}/coach`)).player);
  await expect(region(page, 'Against the coach').getByRole('definition')).toHaveText(
    ['ahead', 'level', 'behind'].map((one) => String(standings.filter((it) => it === one).length)),
  );
});
