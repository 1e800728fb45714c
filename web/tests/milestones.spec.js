import { stakedWithAce } from './support/deals.js';
import { expect, test } from './support/fixtures.js';

async function endGame(table) {
  await table.button('End Game').click();
  await table.dialog.getByRole('button', { name: 'End Game' }).click();
}

// The jackpot is won in vegas.spec.js.
for (const [cards, title, before, after] of [
  [11, 'In profit!', '1 card to a profit', '5 cards to +50%'],
  [16, 'Half as much again!', '1 card to +50%', '5 cards to double'],
  [21, 'Doubled your money!', '1 card to double', '31 to the jackpot'],
])
  test(`card ${cards} moves the meter on and titles the result, which pays as ever`, async ({
    page,
    house,
    table,
  }) => {
    const { seed, moves } = await house.winnableSeed('vegas');
    let view = await house.start({ game: 'vegas', bet: 104, client_seed: seed });
    while (view.cards < cards - 1 || !moves[0].endsWith('-F'))
      view = await house.play(view, [moves.shift()]);
    await table.open(view);
    const meter = page.getByRole('meter');
    await expect(meter).toHaveText(before);
    await table.play([moves[0]]);
    await expect(meter).toHaveAttribute('aria-valuetext', after);
    await expect(table.log).toContainText(title);

    await endGame(table);
    await expect(table.dialog).toHaveAccessibleName(title);
    await expect(table.dialog).toContainText('New best!');
    expect((await house.get('/me')).balance).toBe(10_000 - 104 + 10 * cards);
  });

test('the bet is changed from the result, and the sitting follows in every tab @site', async ({
  page,
  context,
  house,
  table,
}) => {
  const { view, ace } = await stakedWithAce(house);
  await table.open(await house.play(view, [`${ace}-F`]));
  await expect(page.getByText('Play money only')).toBeVisible();
  await endGame(table);
  await expect(table.dialog).toHaveAccessibleName('A little back');
  await table.dialog.getByRole('combobox', { name: 'Next bet' }).selectOption('Bet £2.60');
  await table.dialog.getByRole('button', { name: 'New Game' }).click();
  await expect(table.figure('Balance')).toHaveText('£96.46');
  await expect(page.getByText('1 game, −£0.94')).toBeVisible();

  const second = await context.newPage();
  await second.goto('/vegas');
  await expect(second.getByText('1 game, −£0.94')).toBeVisible();
  await page.bringToFront();
  await table.play(['draw']);
  await table.button('New Game').click();
  await table.dialog.getByRole('button', { name: 'End Game' }).click();
  await expect(table.figure('Balance')).toHaveText('£93.86');
  for (const tab of [page, second]) await expect(tab.getByText('2 games, −£3.54')).toBeVisible();
  await page.reload();
  await expect(page.getByText('2 games, −£3.54')).toBeVisible();

  await page.clock.setFixedTime(Date.now() + 2 * 60 * 60_000);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByText('Play money only')).toBeVisible();
});
