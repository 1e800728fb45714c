import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeServiceWorker } from '../../vite.site.config.js';
import { SITE, SUB_PATH } from '../support/host.js';
import { button, expect, link, offer, stored, test } from './support.js';

/** The site again, with `.next` in the name of every script. */
async function nextVersion(folder) {
  cpSync(SITE, folder, { recursive: true });
  rmSync(join(folder, 'service-worker.js'));
  const scripts = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
  const next = (name) => name.replace(/js$/, 'next.js');
  for (const file of ['index.html', ...scripts.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(folder, file), 'utf8');
    const renamed = scripts.reduce((all, name) => all.replaceAll(name, next(name)), text);
    writeFileSync(join(folder, file), renamed);
    renameSync(join(folder, file), join(folder, next(file)));
  }
  await writeServiceWorker(folder);
  return folder;
}

/** The versions of the scripts that a page has run. */
const versionsIn = (page) =>
  page.evaluate(() => {
    const names = performance.getEntriesByType('resource').map(({ name }) => name);
    const scripts = names.filter((name) => /assets\/.*\.js$/.test(name));
    return [...new Set(scripts.map((name) => (name.includes('.next.') ? 'next' : 'first')))];
  });

/** Has the browser look for a new version, and gives what became of it. */
const lookForNewer = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return installing.state;
  });

test('a new version waits for the game to end and for other tabs to close, and keeps the data', async ({
  page,
  context,
  site,
  house,
  table,
}, { outputDir }) => {
  const { id } = await house.start({ game: 'vegas', bet: 104 });
  await table.open({ id });
  await page.evaluate(() => (localStorage['jackpeak.keeping.v1'] = '{"offered":true}'));
  await stored(page);
  site.folders[SUB_PATH] = await nextVersion(join(outputDir, 'next'));
  expect(await lookForNewer(page)).toBe('installed');

  // The host no longer has this version's files, and these screens have not been opened yet.
  const update = offer(page, 'A new version is ready');
  await table.play(['draw']);
  await page.reload();
  await table.play(['draw']);
  await link(page, 'Lobby').click();
  await expect(page.getByRole('link', { name: /^Resume/ })).toBeVisible();
  await expect(update).toBeHidden();
  await link(page, 'History').click();
  await expect(link(page, 'Resume')).toBeVisible();
  expect(await versionsIn(page)).toEqual(['first']);

  await house.post(`/games/${id}/end`);
  const other = await context.newPage();
  await other.goto(site.link('/history'));
  await page.goto('/');
  await button(page, 'Update').click();
  await expect(update).toContainText('another tab');
  await other.close();

  // The service worker may list a closed tab for a moment more.
  await expect(async () => {
    if (await update.isVisible()) await button(page, 'Update').click({ timeout: 15_000 });
    const versions = () => versionsIn(page).catch(() => 'reloading');
    await expect.poll(versions, { timeout: 15_000 }).toEqual(['next']);
  }).toPass();
  await site.stop();
  await expect(page.getByRole('link', { name: /£98\.96/ })).toBeVisible();
  await link(page, 'History').click();
  await expect(link(page, 'Review')).toBeVisible();
  expect(await versionsIn(page)).toEqual(['next']);
});

test('a version that the host has only in part is not taken', async ({ page, site }, {
  outputDir,
}) => {
  await page.goto('/practice/vegas?number=1');
  await stored(page);
  const next = (site.folders[SUB_PATH] = await nextVersion(join(outputDir, 'next')));
  const script = readdirSync(join(next, 'assets')).find((name) => /^History.*js$/.test(name));

  // In the order that they are fetched, since a failed try keeps the good files that it got.
  for (const [file, instead] of [
    [`assets/${script}`, 'cut sho'],
    ['index.html', readFileSync(join(SITE, 'index.html'))],
  ]) {
    const whole = readFileSync(join(next, file));
    writeFileSync(join(next, file), instead);
    expect(await lookForNewer(page), file).toBe('redundant');
    writeFileSync(join(next, file), whole);
  }
  expect(await lookForNewer(page)).toBe('installed');
});

test.describe('in German', () => {
  test.use({ locale: 'de' });

  test('only the languages that were used are kept, offline and into the next version', async ({
    page,
    site,
  }, { outputDir }) => {
    const fetched = () => [
      ...new Set(site.log.flatMap(({ path }) => /assets\/words\.(\w+)/.exec(path)?.[1] ?? [])),
    ];
    async function choose(settings, language, name) {
      await button(page, settings).click();
      await button(page, language).click();
      await button(page, name).click();
    }
    await page.goto('/');
    await stored(page);
    expect(fetched()).toEqual(['de']);
    await choose('Einstellungen', 'Sprache Deutsch', 'Русский');
    await expect(link(page, 'История')).toBeVisible();

    site.folders[SUB_PATH] = await nextVersion(join(outputDir, 'next'));
    expect(await lookForNewer(page)).toBe('installed');
    await site.stop();
    await Promise.all([page.waitForEvent('load'), button(page, 'Обновить').click()]);
    await expect(link(page, 'История')).toBeVisible();
    expect(await versionsIn(page)).toEqual(['next']);
    await choose('Настройки', 'Язык Русский', 'Deutsch');
    await link(page, 'Verlauf').click();
    await expect(page.getByRole('heading', { name: 'Verlauf' })).toBeVisible();
    expect(fetched()).toEqual(['de', 'ru']);
  });
});
