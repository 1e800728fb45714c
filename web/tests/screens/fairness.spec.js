import { writeFileSync } from 'node:fs';
import { winnableGame } from '../support/deals.js';
import { jackpeak } from '../support/program.js';
import {
  button,
  dealt,
  expect,
  expectAccessible,
  giveUp,
  link,
  saved,
  test,
  vectors,
} from './support.js';

// These tests are of the random seed too.
test.use({ typedSeed: '' });

const FAILS = 'This receipt fails the check';

async function checkFile(page, text) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Check a saved receipt').click(),
  ]);
  await chooser.setFiles({
    name: 'mine.json',
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  });
}

test('the receipt passes against what was shown before the deal, and fails when altered', async ({
  page,
  house,
}) => {
  const dialog = page.getByRole('dialog');
  const { commitment } = await house.get('/me');
  await page.goto('/');
  await button(page, 'Fair deals').click();
  await expect(dialog).toContainText(commitment);
  await page.getByLabel('Type your own seed').fill('♠'.repeat(22));
  await expect(page.getByRole('alert')).toContainText('this one takes 66');
  await page.getByLabel('Type your own seed').fill('Zoë <b>7</b>');
  await expectAccessible(page);
  await button(dialog, 'Close').click();
  await page.goto('/tripeaks');
  await button(page, 'Play').click();
  const { id } = await house.play(await dealt(page), ['draw']);
  await house.post(`/games/${id}/end`);

  await page.goto('/history');
  await button(page, 'Receipt').click();
  await expect(dialog).toContainText('Fair deal, checked in this browser');
  await expectAccessible(page);
  const file = await saved(page, link(page, 'Save receipt'));
  const receipt = JSON.parse(file);
  expect(receipt).toMatchObject({ commitment, client_seed: 'Zoë <b>7</b>' });
  const path = test.info().outputPath('receipt.json');
  writeFileSync(path, file);
  expect(() => jackpeak(['verify', path])).not.toThrow();

  const [first, second, ...rest] = receipt.deal.split(' ');
  const alterations = {
    'The two seeds do not shuffle to this deal.': { deal: [second, first, ...rest].join(' ') },
    'The dealer’s seed does not match its commitment.': { server_seed: '0'.repeat(64) },
    'The dealer’s seed is not 64 hexadecimal digits.': { server_seed: 'none' },
    'Your seed is not the one that this browser sent.': { client_seed: 'another' },
    // True in itself, but not the deal that the house had committed to.
    'The commitment is not the one shown before the deal.': vectors.shuffles[0],
    'The dealer has left the seeds out of this receipt.': { server_seed: null },
    'The receipt claims 28 cards, but its moves score 0.': { cards: 28 },
    'Move 1 is not legal.': { moves: ['undo'] },
  };
  for (const [finding, change] of Object.entries(alterations)) {
    await page.keyboard.press('Escape');
    await page.route('**/receipt', (route) => route.fulfill({ json: { ...receipt, ...change } }));
    await button(page, 'Receipt').click();
    await expect(dialog).toContainText(FAILS);
    await expect(dialog.getByText(finding)).toBeVisible();
  }
});

test('the browser’s shuffle matches every worked example, and a file that is no receipt says why', async ({
  page,
}) => {
  const dialog = page.getByRole('dialog');
  await page.goto('/');
  await button(page, 'Fair deals').click();
  expect(vectors.shuffles.length).toBeGreaterThan(2);
  for (const example of vectors.shuffles) {
    const typed = example.deal
      .replaceAll('T', '10')
      .replaceAll('S', '♠')
      .replaceAll(' ', ', ')
      .toLowerCase();
    await checkFile(page, JSON.stringify({ ...example, client_seed: `${example.client_seed}!` }));
    await expect(dialog).toContainText(FAILS);
    for (const deal of [example.deal, typed]) {
      await checkFile(page, `\ufeff${JSON.stringify({ ...example, deal })}\r\n`);
      await expect(dialog).toContainText(deal);
      await expect(dialog).toContainText('The shuffle matches the receipt');
    }
  }
  const refusals = {
    'cannot be read as JSON': '{',
    'lacks a commitment': 'null',
    'over 1 MB': ' '.repeat(1_000_001),
  };
  for (const [why, text] of Object.entries(refusals)) {
    await checkFile(page, text);
    await expect(page.getByRole('alert')).toContainText(why);
  }
});

test('a saved receipt with its money or moves altered fails, and a true one says what was not checked @site', async ({
  page,
  house,
}) => {
  const dialog = page.getByRole('dialog');
  const { id } = await house.start({ game: 'vegas', bet: 260 }, ['draw']);
  await house.post(`/games/${id}/end`);
  const receipt = await house.get(`/games/${id}/receipt`);
  await page.goto('/');
  await button(page, 'Fair deals').click();
  for (const change of [
    { paid: 500 },
    { moves: [] },
    { cards: 9 },
    { bet: 104 },
    { jackpot_paid: 1 },
  ]) {
    await checkFile(page, JSON.stringify(receipt));
    await expect(dialog.getByRole('list', { name: 'Checked by the dealer' })).toContainText(
      'The pay is right',
    );
    await expect(dialog.getByRole('list', { name: 'Not checked' })).toContainText('bet of £2.60');
    await expect(dialog).not.toContainText(FAILS);
    await checkFile(page, JSON.stringify({ ...receipt, ...change }));
    await expect(dialog).toContainText(FAILS);
  }
});

test('a game dealt elsewhere is not said to have been witnessed', async ({ page, house }) => {
  await giveUp(house, { game: 'vegas' });
  await page.goto('/history');
  await button(page, 'Receipt').click();
  await expect(page.getByRole('dialog')).toContainText(
    'no record of what was shown before the deal',
  );
  await expect(page.getByText('Fair deal, checked')).toHaveCount(0);
});

for (const game of ['vegas', 'tripeaks']) {
  test(`${game}: the receipt is held against the cards that were really shown`, async ({
    page,
    house,
    table,
  }) => {
    const { view, moves } = await winnableGame(house, game);
    // Far enough to have drawn, and to have turned up a card on the table.
    const far = Math.max(
      moves.indexOf('draw'),
      moves.findIndex((move) => move.startsWith('flip')),
      7,
    );
    await table.open(view);
    await table.play(moves.slice(0, far + 1));
    const last = await house.post(`/games/${view.id}/end`);
    const { stock, tableau, peaks } = last.table;
    const down =
      peaks?.filter((card) => card === '??').length ??
      tableau.reduce((sum, pile) => sum + pile.down, 0);
    await page.goto('/history');
    await button(page, 'Receipt').click();
    await expect(table.dialog).toContainText(
      `has the ${52 - stock - down} cards that you were shown`,
    );

    // A receipt that is true in itself, for a deal that was not the one played.
    await page.route('**/receipt', (route) => route.fulfill({ json: vectors.shuffles[0] }));
    await page.goto(`/games/${view.id}`);
    await expect(table.dialog).toContainText('You were shown cards that do not fit this deal.');
  });
}

test('a winnable deal’s receipt passes, and says what is the dealer’s word @site', async ({
  page,
  house,
  table,
}) => {
  await page.addInitScript(
    () => (localStorage['jackpeak.settings.v1'] ??= '{"klondikeDeal":"hard"}'),
  );
  await page.goto('/klondike3');
  await table.settled(0);
  const { id, winnable } = await house.play(await dealt(page), ['draw']);
  expect(winnable).toBe('hard');
  await house.post(`/games/${id}/end`);
  await page.goto('/history');
  await button(page, 'Receipt').click();
  await expect(table.dialog).toContainText('Fair deal, checked in this browser');
  await expect(table.dialog.getByRole('list', { name: 'Not checked' })).toContainText(
    'the first winnable one',
  );
});

test('a typed seed reaches a tab that was open already', async ({ page, context }) => {
  const older = await context.newPage();
  for (const tab of [older, page]) {
    await tab.goto('/');
    await button(tab, 'Fair deals').waitFor();
  }
  await button(page, 'Fair deals').click();
  await page.getByLabel('Type your own seed').fill('mine');
  await button(older, 'Fair deals').click();
  await expect(older.getByLabel('Type your own seed')).toHaveValue('mine');
});
