import { draws, EASY_PEAKS, VEGAS } from './support/deals.js';
import { expect, test } from './support/fixtures.js';
import { Listener } from './support/listener.js';

const bulb = (page) => page.getByRole('button', { name: /^Hint/ });
const notices = (page) => page.locator('[data-notice]');

test.beforeEach(({ page }) =>
  page.addInitScript(() => localStorage.setItem('jackpeak.settings.v1', '{"hintCostKnown":true}')),
);

/** Has the coach advise three draws, whatever the table. */
const adviseDraws = (page, url) =>
  page.route(url, async (route) => {
    const hint = await (await route.fetch()).json();
    await route.fulfill({ json: { ...hint, move: 'draw', moves: draws(3) } });
  });

for (const request of [VEGAS, { ...VEGAS, game: 'klondike3' }, EASY_PEAKS.request]) {
  test(`a ${request.game} hint is played by its button, and by Hint again`, async ({
    page,
    house,
    table,
  }) => {
    // Klondike would turn a card by itself, which is a step too.
    await page.addInitScript(() =>
      localStorage.setItem('jackpeak.settings.v1', '{"klondikeFlip":false}'),
    );
    const view = await house.start(request);
    await table.open(view);
    let step = 0;
    for (const play of [table.button('Play it'), bulb(page)]) {
      const { moves } = await house.get(`/games/${view.id}/hint`);
      await bulb(page).click();
      await expect(table.button('Play it')).toBeVisible();
      await play.click();
      await table.settled((step += moves.length));
      expect((await house.get(`/games/${view.id}`)).last_move).toBe(moves.at(-1));
      await expect(notices(page)).toHaveCount(0);
      await expect(bulb(page)).toBeEnabled();
    }
  });
}

test('a double click on Hint plays nothing, though the hint comes between its clicks', async ({
  page,
  house,
  table,
}) => {
  await table.open(await house.start(EASY_PEAKS.request));
  await bulb(page).click();
  await expect(table.button('Play it')).toBeVisible();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(table.button('Play it')).toBeVisible();
  expect(await table.settled()).toBe(0);
});

test('by keys and by ear, H plays several draws, and U takes one back', async ({
  page,
  house,
  table,
}) => {
  await adviseDraws(page, '**/hint?*');
  await table.open(await house.start({ ...VEGAS, game: 'klondike1' }));
  const listener = new Listener(page);
  expect(await listener.hear('h', 'hint: keep drawing')).toContain('press hint again to play it');
  expect(await listener.hear('h', 'drew')).toContain('six of clubs');
  await table.settled(3);
  await listener.press('u');
  await table.settled(4);
  await expect(table.pile('waste')).toHaveAccessibleName(/two of hearts/);
});

test('playing along, "I played it" makes all the draws of a hint', async ({ page, table }) => {
  await adviseDraws(page, '**/tables/hint');
  await page.addInitScript((deal) => {
    localStorage['jackpeak.tables.v1'] = JSON.stringify({ vegas: { steps: [deal] } });
  }, VEGAS.practice.deal);
  await page.goto('/practice/vegas');
  await page.getByRole('link', { name: 'Set up a table' }).click();
  await expect(page.getByRole('heading', { name: 'Keep drawing' })).toBeVisible();
  await table.button('I played it').click();
  await table.settled(3);
  await expect(table.pile('waste')).toHaveAccessibleName(/six of clubs/);
  await expect(page.getByRole('heading', { name: 'Keep drawing' })).toBeVisible();
  await page.keyboard.press('u');
  await table.settled(4);
  await expect(table.pile('waste')).toHaveAccessibleName(/two of hearts/);
});
