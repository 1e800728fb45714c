import { button, expect, expectAccessible, giveUp, link, saved, test } from './support.js';

async function load(page, text) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Load a file').click(),
  ]);
  await chooser.setFiles({
    name: 'mine.json',
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  });
}

test('a player saves to a file, starts afresh and loads it again, asked each time, and other tabs follow @site', async ({
  page,
  context,
  house,
}) => {
  const balance = (tab) => tab.getByRole('link', { name: /^Balance/ });
  await giveUp(house, { game: 'vegas', bet: 260 });
  const unfinished = await house.start({ game: 'vegas', bet: 104 }, ['draw']);
  const second = await context.newPage();
  await second.goto('/history');
  await expect(balance(second)).toContainText('£96.36');

  await page.goto('/');
  await button(page, 'Settings').click();
  await expectAccessible(page);
  const file = await saved(page, link(page, 'Save to a file'));

  await button(page, 'Start afresh').click();
  await expect(page.getByRole('dialog', { name: 'Start afresh?' })).toContainText('£96.36');
  await button(page, 'Keep what I have').click();
  expect((await house.get('/me')).balance).toBe(9636);
  await button(page, 'Start afresh').click();
  await button(page, 'Erase and start afresh').click();
  for (const tab of [second, page]) {
    await button(tab, 'Continue').click();
    await expect(balance(tab)).toContainText('£100.00');
  }
  await expect(second.getByText('Your games will show up here')).toBeVisible();

  await button(page, 'Settings').click();
  const refusals = {
    'not a Jackpeak save': 'Dear diary',
    'A newer Jackpeak': JSON.stringify({ ...JSON.parse(file), jackpeak_save: 999 }),
    damaged: file.replace('\n"', '\n"AAAA'),
  };
  for (const [why, text] of Object.entries(refusals)) {
    await load(page, text);
    await expect(page.getByRole('alert')).toContainText(why);
  }
  await load(page, file);
  const question = page.getByRole('dialog', { name: 'Load this file?' });
  await expect(question.getByRole('row', { name: /^Balance/ }).getByRole('cell')).toHaveText([
    '£100.00',
    '£96.36',
  ]);
  await expect(question).toContainText('with 2 games');
  await expectAccessible(page);
  expect((await house.get('/me')).balance).toBe(10000);
  await button(question, 'Replace with the file').click();
  for (const tab of [second, page]) {
    await button(tab, 'Continue').click();
    await expect(balance(tab)).toContainText('£96.36');
  }
  expect((await house.get(`/games/${unfinished.id}`)).table).toEqual(unfinished.table);
});

test.describe('in a shared house', () => {
  test.use({ command: 'serve' });

  test('Settings neither loads a file nor starts afresh', async ({ page }) => {
    await page.goto('/');
    await expect(link(page, 'Account')).toBeVisible();
    await button(page, 'Settings').click();
    await expect(page.getByRole('switch', { name: 'Sound' })).toBeVisible();
    await expect(page.getByRole('button', { name: /Load a file|Start afresh/ })).toHaveCount(0);
  });
});
