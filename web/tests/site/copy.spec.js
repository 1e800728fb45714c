// The offline copy, when it is unfinished or has been damaged.
import { button, expect, expectAccessible, link, stored, test } from './support.js';

const NOT_HERE = 'not on your device yet';

async function expectInSettings(page, text) {
  await button(page, 'Settings').click();
  await expect(page.getByRole('dialog').getByText(text)).toBeVisible();
  await page.keyboard.press('Escape');
}

const cached = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const keys = await Promise.all(all.map((cache) => cache.keys()));
    return keys.flatMap((requests) => requests.map(({ url }) => url)).sort();
  });

const clearCaches = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

async function expectToStartOffline(page, site) {
  await site.stop();
  await page.reload();
  await page.evaluate(() => (location.hash = '/history'));
  await expect(page.getByRole('heading', { name: 'History' })).toBeVisible();
}

test.describe('before it is stored', () => {
  test.use({ serviceWorkers: 'block', expectedErrors: /Failed to load|search failed/ });

  test('with no network, what is missing is named, nothing is dealt blind, and the game goes on', async ({
    page,
    site,
    table,
  }) => {
    // The coach's chores would fetch the second module.
    site.fails = (path) => path.includes('extras');
    await page.goto('/');
    await expectInSettings(page, 'Not ready to play offline yet');
    await page.locator('a[href="#/tripeaks"]').click();
    await expect(table.button('Play')).toBeVisible();
    await page.evaluate(() => (location.hash = '/vegas'));
    await page.getByRole('button', { name: /^Deal for/ }).click();
    await table.play(['draw']);
    await site.stop();

    await link(page, 'Lobby').click();
    await link(page, 'History').click();
    await expect(table.dialog).toContainText(NOT_HERE);
    await expectAccessible(page);
    await button(page, 'Continue').click();
    await expect(page).toHaveURL('/');

    await page.locator('a[href="#/tripeaks"]').click();
    await table.button('Play').click();
    await expect(page.getByRole('alert')).toContainText(NOT_HERE);
    await page.goBack();
    await page.getByRole('link', { name: /^Resume/ }).click();
    await table.play(['draw', 'draw']);
    await link(page, 'Lobby').click();
    await button(page, 'Settings').click();
    await link(page, 'Save to a file').click();
    await expect(page.getByRole('alert')).toContainText(NOT_HERE);
    await page.keyboard.press('Escape');

    site.fails = () => false;
    await site.start();
    await link(page, 'History').click();
    await expect(link(page, 'Resume')).toHaveCount(1);
  });

  test('a screen whose styles failed has them at the next try', async ({ page, site }) => {
    const styled = () => site.log.some((it) => /History.*css/.test(it.path) && it.status === 200);
    await page.goto('/');
    await expect(page.getByTestId('jackpot')).toHaveText('£10.00');
    site.fails = (path) => !path.endsWith('.js');
    await link(page, 'History').click();
    await button(page, 'Continue').click();
    site.fails = () => false;
    await link(page, 'History').click();
    await expect(page.getByRole('heading', { name: 'History' })).toBeVisible();
    await expect.poll(styled).toBe(true);
  });
});

test('a download that fails on the first visit is tried again', async ({ page, site, table }) => {
  let failed = 0;
  site.fails = (path) => /Statistics.*js$/.test(path) && failed++ === 0;
  await page.goto('/practice/vegas?number=1');
  await table.settled(0);
  await stored(page);
  expect(failed).toBe(2);
  await expectInSettings(page, /^Ready to play offline/);
  await expectToStartOffline(page, site);
});

test('caches that another app has cleared are missed at once, and mended at the next visit online', async ({
  page,
  site,
}) => {
  await page.goto('/practice/vegas?number=1');
  await stored(page);
  const whole = await cached(page);
  await expectInSettings(page, /^Ready to play offline/);
  await site.stop();
  await clearCaches(page);
  await expectInSettings(page, 'Not ready to play offline yet');

  await page.goto('about:blank');
  await site.start();
  await page.goto('/');
  await expect.poll(() => cached(page)).toEqual(whole);
  await expectToStartOffline(page, site);
});
