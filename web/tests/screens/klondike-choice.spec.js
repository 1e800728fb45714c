import { createHash } from 'node:crypto';
import { shuffle, solve } from '../support/house.js';
import { hold, PHONE } from '../support/table.js';
import { button, dealt, expect, expectAccessible, link, radio, region, test } from './support.js';

/** A winnable game is the first of its seeds' shuffles to suit, so it is known by its face-up cards. */
function dealOf({ table }, serverSeed, clientSeed) {
  const tops = table.tableau.map(({ up }) => up.at(-1));
  for (let index = 0; ; index++) {
    const count = Buffer.alloc(4);
    count.writeUInt32BE(index);
    const hash = createHash('sha256').update(Buffer.from(serverSeed, 'hex')).update(count);
    const deal = shuffle(index ? hash.digest('hex') : serverSeed, clientSeed);
    if (tops.every((card, pile) => card === deal[(pile * (pile + 3)) / 2])) return deal;
  }
}

test.use(PHONE);

test('a new player reaches an easy winnable Klondike in two taps, wins it, and finds it in their streak after a restart @site', async ({
  page,
  door,
  house,
  program,
  table,
  typedSeed,
}) => {
  const serverSeed = await program.nextSeed();
  await page.goto('/');
  await button(page, 'Play Klondike').tap();
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Easy/ }).tap();
  const view = await dealt(page);
  const kind = { game: 'klondike1', winnable: 'easy', passes: null, practice: null };
  expect(view).toMatchObject(kind);

  const [{ moves }] = solve('klondike1', [dealOf(view, serverSeed, typedSeed)]);
  await table.open(await house.play(view, moves.slice(0, -1)));
  await table.make(moves.at(-1));
  await expect(table.dialog).toHaveAccessibleName('You won!');
  await expect(table.dialog).toContainText(/Streak: 1.*New best!/s);

  // The site's server is a worker of the page, and stops with it.
  await page.goto('about:blank');
  if (door === 'program') await program.kill().then(() => program.start({ steady: false }));
  await page.goto('/statistics');
  await expect(region(page, 'Klondike Draw 1')).toContainText(
    /Wins\s*1\s*Streak\s*1\s*Best streak\s*1\s*Winnable: easy/,
  );

  await link(page, 'Play').tap();
  await link(page, 'Play Klondike Draw 1').tap();
  expect(await dealt(page)).toMatchObject({ ...kind, step: 0 });
});

test('cards are shuffled while a winnable deal is found', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto('/');
  const release = await hold(page, '**/api/v1/games');
  await button(page, 'Play Klondike').tap();
  await page.getByRole('button', { name: /^Hard/ }).tap();
  await expect(page.locator('[data-shuffled]').first()).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCSS('opacity', '0');
  release();
  await dealt(page);
  await expect(page.locator('[data-shuffled]')).toHaveCount(0);
});

test('the draw and passes are remembered, another deal asks before it ends a game, and records keep the kinds apart', async ({
  page,
  house,
}) => {
  await page.goto('/');
  await button(page, 'Play Klondike').tap();
  await radio(page, 'Draw 3').check();
  await page.getByLabel('Passes through the stock').selectOption('3 passes');
  await button(page, 'Random deal').tap();
  const first = await dealt(page);
  expect(first).toMatchObject({ game: 'klondike3', passes: 3, winnable: null });
  await house.play(first, ['draw']);

  await page.goto('/');
  await button(page, 'Random · Draw 3 · 3 passes').tap();
  await page.getByRole('button', { name: /^Easy/ }).tap();
  await button(page, 'End it and deal').tap();
  const second = await dealt(page);
  expect(second).toMatchObject({ game: 'klondike3', passes: 3, winnable: 'easy' });
  await house.post(`/games/${(await house.play(second, ['draw'])).id}/end`);
  // An untouched deal leaves no trace.
  await house.post(`/games/${(await house.start({ game: 'klondike3' })).id}/end`);

  await page.goto('/history');
  await expect(page.getByRole('listitem')).toHaveText([/3 passes.*Winnable: easy/s, /3 passes/]);
  await page.goto('/history?game=klondike3');
  await page.getByLabel('Passes through the stock').selectOption('3 passes');
  await expect(page.getByRole('listitem')).toHaveText([/3 passes/, /3 passes/]);
  await link(page, 'Statistics').tap();
  const record = region(page, 'Klondike Draw 3, 3 passes');
  await expect(radio(record, 'Easy')).toBeChecked();
  await expect(record).toContainText(/Played\s*1\s*Win rate/);
  await page.getByLabel('Passes through the stock').selectOption('Unlimited passes');
  await expect(region(page, 'Klondike Draw 3')).toContainText('No finished games yet');
});
