import { EASY_PEAKS, VEGAS, winnableGame, words } from './support/deals.js';
import { expect, expectAccessible, test } from './support/fixtures.js';
import { Listener } from './support/listener.js';
import { cardName } from './support/table.js';

for (const [game, method, tag] of [
  ['vegas', 'playVegas', ' @long'],
  ['tripeaks', 'playTriPeaks', ''],
]) {
  test(`${game} is won by keyboard alone, from names and announcements${tag}`, async ({
    page,
    house,
  }) => {
    const { view, moves } = await winnableGame(house, game);
    await page.goto(`/games/${view.id}`);
    await expect(page.getByRole('application').getByRole('toolbar')).toBeFocused();
    const listener = new Listener(page);
    for (const move of moves) await listener[method](move);
    await expect(page.getByRole('dialog')).toHaveAccessibleName(/^(You won|Cleared)/);
    await expect(
      page.getByRole('dialog').getByRole('button', { name: /^(New Game|Play again)$/ }),
    ).toBeFocused();
  });
}

test('arrows reach every pile, a held card visits only the piles that take it, and focus shows', async ({
  page,
  house,
  table,
}) => {
  await table.open(await house.start(VEGAS));
  const listener = new Listener(page);
  const visited = new Set();
  for (let press = 0; press < 13; press++) {
    await listener.press('ArrowRight');
    visited.add(await listener.focused());
  }
  expect(visited.size).toBe(13);

  await listener.press('5');
  await expect(table.card('6S')).toHaveCSS('outline-style', 'solid');
  expect(await listener.hear('Space', 'holding')).toBe(
    'holding six of spades. it can go to pile 3 or pile 7.',
  );
  await listener.press('ArrowRight');
  await expect(table.card('7D')).toBeFocused();
  await listener.hear('Escape', 'put back');
  for (const key of words('5 Space ArrowLeft')) await listener.press(key);
  expect(await listener.hear('Enter', 'six')).toBe(
    'six of spades to pile 7, on seven of diamonds. pile 5 has a card to turn.',
  );
  await listener.hear('Control+z', 'undone');
  expect(await listener.hear('m', 'draw')).toContain('ace of spades to spades foundation');
});

test('a rank key plays that card in TriPeaks, and a cleared peak is announced', async ({
  page,
  house,
  table,
}) => {
  await table.open(await house.start(EASY_PEAKS.request));
  const listener = new Listener(page);
  expect(await listener.hear('a', 'ace')).toBe('ace of clubs to waste. can play two of clubs.');
  for (const card of EASY_PEAKS.moves.slice(1, 25))
    await listener.hear(card[0].toLowerCase(), `${cardName(card)} to`);
  await listener.hear('k', 'a peak is cleared');
});

test('money is announced, and read out with the table', async ({ page, house }) => {
  const { seed } = await house.seedFor(([first]) => first[0] === 'A');
  await page.addInitScript(
    (typed) => localStorage.setItem('jackpeak.seed.v1', JSON.stringify({ typed })),
    seed,
  );
  await page.goto('/vegas');
  await page.getByRole('button', { name: 'Deal for £1.04' }).waitFor();
  const listener = new Listener(page);
  await listener.hear('n', 'bet £1.04 placed');
  await page.getByRole('group', { name: 'Balance' }).getByText('£98.96').waitFor();
  await listener.press('1');
  await listener.hear('Enter', 'amount won £0.10');
  await listener.hear('r', 'amount won £0.10, jackpot £10.10, balance £98.96');
});

test('a question says its title, and the log is not read again after it', async ({
  page,
  house,
  table,
}) => {
  await table.open(await house.start({ game: 'vegas' }));
  await new Listener(page).hear('d', 'drew');
  await page.keyboard.press('e');
  await expect(table.dialog.locator('[aria-live]')).toContainText('End this game?');
  await page.keyboard.press('Escape');
  await expect(table.dialog).toBeHidden();
  await expect(table.log).toHaveText('');
});

test('the help sheet lists the keys, and can switch the letters off', async ({
  page,
  house,
  table,
}) => {
  await table.open(await house.start(VEGAS));
  await page.keyboard.press('?');
  await expect(table.dialog).toContainText('Read out the table');
  await expectAccessible(page);
  await page.keyboard.press('d');
  await page.getByRole('switch').uncheck();
  await page.keyboard.press('Escape');
  await page.keyboard.press('d');
  expect(await table.settled()).toBe(0);
});
