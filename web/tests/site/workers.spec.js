import { jackpeak } from '../support/program.js';
import { expect, test } from './support.js';

test.use({ serviceWorkers: 'block' });

/** Those of a shared house, of HTTP itself, and of the stream that `watchJackpot` stands for. */
const NOT_ON_THE_SITE =
  /^\/(session|openapi|jackpot\/events|me\/(account|name|password|link))|^DELETE/;

test('the site answers every route that a lone player has', async ({ site, page }) => {
  await page.close();
  const routes = Object.entries(JSON.parse(jackpeak(['openapi'])).paths)
    .flatMap(([path, methods]) => Object.keys(methods).map((it) => [it.toUpperCase(), path]))
    .filter((route) => !route.some((part) => NOT_ON_THE_SITE.test(part)));
  const missing = [];
  for (const [method, path] of [...routes, ['GET', '/nowhere']]) {
    const { body } = await site.harness('ask', { method, path }, '{}');
    if (body.includes('There is nothing at this address.')) missing.push(path);
  }
  expect(routes.length).toBeGreaterThan(25);
  expect(missing).toEqual(['/nowhere']);
});

test('a first table needs one module, and a network comes when its game needs it', async ({
  page,
  site,
  table,
}) => {
  const fetched = () => [
    ...new Set(
      site.log.flatMap(
        ({ path }) => /(\w+?)(?:_bg)?-[\w-]{8}\.(?:wasm|bin)$/.exec(path)?.[1] ?? [],
      ),
    ),
  ];
  await page.goto('/');
  await page.locator('a[href="#/tripeaks"]').click();
  await table.button('Play').click();
  await table.play(['draw']);
  expect(fetched()).toEqual(['play']);

  await page.getByRole('button', { name: /^Hint/ }).click();
  await table.button('Show the hint').click();
  await expect(page.locator('[data-shows]')).toBeAttached();
  expect(fetched().sort()).toEqual(['extras', 'play', 'search', 'tripeaks']);
});

test('a search whose asker has gone is stopped, leaves no mark, and holds up no other', async ({
  page,
  site,
  house,
}) => {
  const { id } = await house.start({ game: 'vegas', bet: 104 });
  await page.addInitScript(() => {
    const { terminate } = Worker.prototype;
    window.stopped = 0;
    Worker.prototype.terminate = function () {
      window.stopped++;
      terminate.call(this);
    };
  });
  await page.goto(`${site.origin}/harness/`);
  const hint = { method: 'GET', path: `/games/${id}/hint` };
  expect(await page.evaluate((it) => window.harness.abandon(it), hint)).toBe('silence');
  await expect.poll(() => page.evaluate(() => window.stopped)).toBe(1);
  expect((await house.get(`/games/${id}`)).assisted).toBe(false);
  expect((await page.evaluate((it) => window.harness.ask(it), hint)).status).toBe(200);
  expect((await house.get(`/games/${id}`)).assisted).toBe(true);
});

test('closing the tab in timed TriPeaks pauses it, and costs no time', async ({
  page,
  house,
  table,
}) => {
  const { id } = await house.start({ game: 'tripeaks', seconds: 3600 });
  const look = () => house.get(`/games/${id}`);
  await table.open({ id });
  const shown = await page.getByRole('timer').textContent();
  // By the time that the clock has moved on twice, the page has attended.
  await expect(page.getByRole('timer')).not.toHaveText(shown);
  await expect(page.getByRole('timer')).not.toHaveText(await page.getByRole('timer').textContent());
  await page.close();
  const { elapsed_ms } = await look();
  await expect.poll(async () => (await look()).status).toBe('paused');
  expect((await look()).elapsed_ms).toBeLessThanOrEqual(elapsed_ms);
});
