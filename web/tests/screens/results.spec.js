import { winnableGame } from '../support/deals.js';
import { PHONE } from '../support/table.js';
import { button, dealt, expect, giveUp, radio, test, vectors, winReal } from './support.js';

const RELAXED = { game: 'tripeaks', relaxed: true };

/** Takes one card in a game that counts, and ends it. */
async function lose(house) {
  let view = await house.start(RELAXED);
  while (!view.cards)
    view = await house.play(view, [view.legal.find((move) => move.length === 2) ?? 'draw']);
  return house.post(`/games/${view.id}/end`);
}

test.describe('on a phone, with motion', () => {
  test.use({ ...PHONE, reducedMotion: 'no-preference' });

  test('a win’s result neither dims nor covers the cards', async ({ page, house, table }) => {
    const { view, moves } = await winnableGame(house, 'tripeaks');
    await table.open(await house.play(view, moves.slice(0, -1)));
    await table.make(moves.at(-1));
    await expect(table.dialog).toContainText('New best!');
    expect(
      await table.dialog.evaluate((it) => getComputedStyle(it, '::backdrop').backgroundColor),
    ).toBe('rgba(0, 0, 0, 0)');
    const cardsUnderIt = () =>
      page.$$eval('[data-pile]', (cards) => {
        const { top } = document.querySelector('dialog').getBoundingClientRect();
        return cards.filter((card) => card.getBoundingClientRect().bottom > top).length;
      });
    await expect.poll(cardsUnderIt).toBe(0);
  });
});

test('a loss takes no trophy or medal, and a list is named for what it ranks', async ({
  page,
  house,
  table,
}) => {
  await table.open(await lose(house));
  await expect(table.dialog).toContainText(/Coach\s*\d/);
  await expect(table.dialog).not.toContainText('New best');
  await winReal(house, RELAXED);
  await page.goto('/leaderboard');
  await page.getByLabel('Time limit').selectOption('Relaxed');
  await expect(page.locator('tbody .place')).toHaveText(['1', '2']);
  await expect(page.locator('tbody [data-medal]')).toHaveText(['1']);
  await radio(page, 'Score').check();
  await expect(page.locator('tbody td:nth-child(3)')).toHaveText(['2,800', '100']);
});

test('a result speaks of the receipt only if its check fails, and Replay deals the same cards', async ({
  page,
  house,
  table,
}) => {
  const lost = await lose(house);
  const checked = page.waitForResponse('**/receipts/check');
  await table.open(lost);
  await checked;
  await expect(table.dialog).not.toContainText(/fair|receipt/i);

  const { deal, ...receipt } = await house.get(`/games/${lost.id}/receipt`);
  const json = { ...receipt, deal: vectors.shuffles[0].deal };
  await page.route('**/receipt', (route) => route.fulfill({ json }));
  await page.reload();
  await expect(table.dialog.getByRole('alert')).toContainText('failed its fairness check');

  await button(page, 'Replay').click();
  await expect(page).not.toHaveURL(new RegExp(lost.id));
  expect(await dealt(page)).toMatchObject({ step: 0, practice: { source: 'retry', deal } });
});

test('after Esc, or the refill, the focus is on the next thing to do', async ({
  page,
  house,
  table,
}) => {
  const newGame = (within) => button(within, 'New Game');
  let [me, last] = [await house.get('/me')];
  for (; me.balance >= me.bets[0]; me = await house.get('/me'))
    last = await giveUp(house, { game: 'vegas', bet: me.bets.findLast((it) => it <= me.balance) });
  await table.open(last);
  await expect(newGame(table.dialog)).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(table.dialog).toHaveCount(0);
  await expect(newGame(page)).toBeFocused();

  await button(page, 'Result').click();
  await button(table.dialog, 'Take £100.00').press('Enter');
  await expect(newGame(table.dialog)).toBeFocused();
});
