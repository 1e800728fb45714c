import { draws, EASY_PEAKS, VEGAS, winnableGame, words } from './support/deals.js';
import { stuckPeaks, stuckPiles } from './support/stuck.js';
import { expect, test } from './support/fixtures.js';
import { Listener } from './support/listener.js';
import { hold, PHONE } from './support/table.js';

const bulb = (page) => page.getByRole('button', { name: /^Hint/ });
const notices = (page) => page.locator('[data-notice]');
const helped = (page) => page.getByText('With help', { exact: true });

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
    const button = notices(page).getByRole('button', { name: /^(Play it|Draw)$/ });
    for (const play of [button, bulb(page)]) {
      const { moves } = await house.get(`/games/${view.id}/hint`);
      await bulb(page).click();
      await expect(button).toBeVisible();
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

test('the button of a hint to draw says so', async ({ page, house, table }) => {
  await adviseDraws(page, '**/hint?*');
  await table.open(await house.start(VEGAS));
  await bulb(page).click();
  await table.button('Draw').click();
  await table.settled(3);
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
  // A request that is still being rewritten when the test ends would fail it.
  await expect(page.getByRole('heading', { name: 'Keep drawing' })).toBeVisible();
});

/** Dismisses the table's own notice, and expects Hint to bring back that one alone. */
async function expectOneNotice(table, text) {
  const { page } = table;
  await expect(notices(page)).toHaveText([text]);
  await table.button('Dismiss').click();
  await bulb(page).click();
  await expect(notices(page)).toHaveText([text]);
}

test('Hint when the win is certain says so once, and is no help, even before Finish has come', async ({
  page,
  house,
  table,
}) => {
  const { view, moves } = await winnableGame(house, 'vegas');
  const lastTurn = moves.findLastIndex((move) => /^(draw|flip)/.test(move));
  const release = await hold(page, '**/chores');
  await table.open(await house.play(view, moves.slice(0, lastTurn + 1)));
  await bulb(page).click();
  release();
  await expectOneNotice(table, /The win is certain/);
  await table.button('Finish').click();
  await expect(table.dialog).toHaveAccessibleName(/won|Jackpot/i);
  expect((await house.get(`/games/${view.id}`)).assisted).toBe(false);
});

for (const game of words('vegas klondike1')) {
  test(`Hint at the end of ${game} says once that no move is left`, async ({ house, table }) => {
    await table.open(await stuckPiles(house, game));
    await expectOneNotice(table, /No useful move is left/);
  });
}

test('Hint at the end of tripeaks says once that no move is left', async ({ house, table }) => {
  await table.open(await stuckPeaks(house));
  await expectOneNotice(table, /No move is left/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const [name, request] of Object.entries({
    tripeaks: { game: 'tripeaks', seconds: 3600 },
    vegas: { game: 'vegas', bet: 104 },
    klondike: { game: 'klondike1' },
    daily: { game: 'tripeaks', practice: { daily: '2025-03-07' } },
  })) {
    test(`the ${name} table shows that the game had help, also after a reload`, async ({
      page,
      house,
      table,
    }) => {
      await table.open(await house.start(request));
      const room = await table.element.boundingBox();
      await expect(helped(page)).toHaveCount(0);
      await bulb(page).tap();
      if (name === 'daily') await table.button('Show the hint').tap();
      await expect(helped(page)).toBeVisible();
      await page.reload();
      await expect(helped(page)).toBeVisible();
      expect(await table.element.boundingBox()).toEqual(room);
    });
  }
});

test('an undo that counts as help shows at the table, and a hint in plain practice does not', async ({
  page,
  house,
  table,
}) => {
  await table.open(await house.start({ game: 'klondike3' }, ['draw', 'undo']));
  await expect(helped(page)).toBeVisible();
  await table.open(await house.start(VEGAS));
  await bulb(page).click();
  await expect(table.button('Play it')).toBeVisible();
  await expect(helped(page)).toHaveCount(0);
});
