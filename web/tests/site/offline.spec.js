import { Table } from '../support/table.js';
import { button, expect, link, stored, test } from './support.js';

const pence = (text) => Math.round(100 * Number(text.replace('−', '-').replace(/[£+,]/g, '')));

/** One look at the lobby. Then the host stops, and the browser is closed. */
async function visitOnce(profile, site) {
  const page = await profile.start();
  await page.goto(site.link());
  await stored(page);
  await site.stop();
  await profile.quit();
}

const hintButton = (page) => page.getByRole('button', { name: /^Hint/ });

/** Asks for a hint and makes its move. Gives false if the hint is to stop. */
async function followHint(table) {
  const { page } = table;
  await hintButton(page).click();
  const [shown, cost] = [page.locator('[data-shows]'), button(page, 'Show the hint')];
  const said = table.notice(/Expect to|Good play|This move|No useful move/);
  await expect(shown.or(cost).or(said).first()).toBeAttached();
  if (await cost.isVisible()) await cost.click();
  await expect(said).toBeVisible();
  if (!(await shown.count())) return false;
  await table.play([await shown.getAttribute('data-shows')]);
  await expect(said).toBeHidden();
  return true;
}

async function review(page) {
  await link(page, 'Review').click();
  await expect(page.getByText(/^Best possible: /)).toBeVisible();
  await page.getByRole('link', { name: 'Jackpeak' }).click();
}

test('after one visit, with no host, both games are played, hinted, finished and reviewed', async ({
  profile,
  site,
}) => {
  // The deals are real, and some take many hints to bring a card up.
  test.slow();
  await visitOnce(profile, site);
  const page = await profile.start();
  const table = new Table(page);
  await page.goto(site.link());

  // Hints are followed until a card is up, so that there is pay to add up.
  let [games, won] = [0, 0];
  while (!won) {
    await page.goto(site.link('/vegas'));
    await page.getByRole('button', { name: /^Deal for/ }).click();
    await table.settled(0);
    games++;
    while (!won && (await followHint(table)))
      won =
        10 *
        (await page
          .locator('[data-pile="C"], [data-pile="D"], [data-pile="H"], [data-pile="S"]')
          .count());
    await expect(table.figure('Amount Won')).toHaveText(`£${(won / 100).toFixed(2)}`);
    await table.button('End Game').first().click();
    await table.dialog.getByRole('button', { name: /^(End Game|End now)/ }).click();
    await review(page);
  }

  await page.goto(site.link('/tripeaks'));
  await button(page, 'Play').click();
  await expect(page.getByRole('timer')).toHaveText(/^[23]:/);
  await table.settled(0);
  await followHint(table);
  // Drawing out the stock and then taking what can be taken ends the game.
  while (await button(page, 'Turn the next card').isEnabled()) await table.play(['draw']);
  // The result comes a moment after the last move, but Hint is off as soon as that has settled.
  while (await hintButton(page).isEnabled()) expect(await followHint(table)).toBe(true);
  await review(page);

  const balance = 10_000 - 104 * games + won;
  await expect(page.getByTestId('jackpot')).toHaveText(`£${(10 + games / 10).toFixed(2)}`);
  await page.getByRole('link', { name: `£${(balance / 100).toFixed(2)}` }).click();
  await expect(page.locator('tbody tr')).toHaveCount(games + 2);
  const amounts = await page.locator('tbody td:nth-last-child(2)').allTextContents();
  expect(amounts.map(pence).reduce((sum, amount) => sum + amount)).toBe(balance);

  for (const [address, text] of [
    ['/history', 'Review'],
    ['/statistics?game=vegas', 'See the statement'],
  ]) {
    await page.goto(site.link(address));
    await expect(link(page, text).first()).toBeVisible();
  }
});

for (const [KILLS, tag] of [
  [5, ''],
  [20, ' @long'],
]) {
  test(`the browser is killed mid-game ${KILLS} times, and no answered move is lost${tag}`, async ({
    profile,
    site,
  }) => {
    test.slow();
    let [address, answered, sent] = [site.link('/vegas'), 0, 0];
    for (let kills = 0; ; kills++) {
      const page = await profile.start();
      const [table, kill] = [new Table(page), await profile.killer()];
      await page.goto(address);
      if (kills === 0) await page.getByRole('button', { name: /^Deal for/ }).click();
      const step = await table.settled();
      expect([answered, sent]).toContain(step);
      await expect(table.figure('Balance')).toHaveText('£98.96');
      if (kills === KILLS) return expect(step).toBeGreaterThanOrEqual(KILLS - KILLS / 5);
      address = page.url();

      // Mostly the kill follows an answer at once. Every fifth comes while a move is on its way.
      await table.make('draw');
      sent = step + 1;
      answered = kills % 5 === 4 ? step : await table.settled(sent);
      await kill();
    }
  });
}
