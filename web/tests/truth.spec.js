// The page says only what is so, whatever becomes of the link, the house or the session.
import { draws, stakedWithAce, VEGAS, winnableGame } from './support/deals.js';
import { expect, expectAccessible, test } from './support/fixtures.js';
import { Table } from './support/table.js';

const TIMED = { game: 'tripeaks', seconds: 3600 };
const PASSWORD = 'three peaks at dawn';

const clockOf = ({ remaining_ms: ms }) => {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
};

test('hang the server and tap the stock six times: the table says so, and one card is drawn', async ({
  page,
  program,
  house,
  table,
}) => {
  await table.open(await house.start({ game: 'vegas', bet: 104 }));
  program.child.kill('SIGSTOP');
  for (const move of draws(6)) await table.make(move);
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  await expect(table.pile('stock')).toHaveAccessibleName('Stock, 23 cards');
  program.child.kill('SIGCONT');
  await table.settled(1);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('open End Game with the server away: the alert and the announcements are inside the dialog', async ({
  page,
  program,
  house,
  table,
}) => {
  await table.open(await house.start(VEGAS));
  await program.kill();
  await table.make('draw');
  await expect(page.getByRole('alert')).toBeVisible();
  await table.button('End Game').click();
  await expect(table.dialog.getByRole('alert')).toContainText('cannot be reached');
  await expect(page.getByRole('alert')).toHaveCount(1);
  await expectAccessible(page);
  await program.start();
  await expect(table.dialog.locator('[aria-live]')).toContainText('Drew ace of hearts.');
});

test('on a phone, the alert leaves the buttons of a result in sight', async ({
  page,
  program,
  house,
  table,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const { id } = await house.start({ game: 'tripeaks' }, ['draw']);
  await table.open(await house.post(`/games/${id}/end`));
  const review = await table.dialog.getByRole('link', { name: 'Review' }).elementHandle();
  await program.kill();
  await page.evaluate(() => dispatchEvent(new Event('offline')));
  const alert = page.getByRole('alert').filter({ hasText: 'cannot be reached' });
  const { y, height } = await alert.last().boundingBox();
  expect(y + height).toBeLessThan((await review.boundingBox()).y);
});

test.describe('in a shared house', () => {
  test.use({ command: 'serve' });

  const outages = {
    'cut the link': {
      begin: ({ page }) => page.route('**/api/**', (route) => route.abort()),
      end: ({ page }) => page.unrouteAll(),
      interrupted: true,
    },
    'stop `serve`': {
      begin: ({ program }) => program.kill(),
      end: ({ program }) => program.start(),
      interrupted: false,
    },
  };
  for (const [name, { begin, end, interrupted }] of Object.entries(outages)) {
    test(`${name} in timed TriPeaks: the cards hide, and it comes back paused with the time that it had`, async ({
      page,
      program,
      house,
      table,
    }) => {
      const attended = page.waitForResponse('**/attend');
      await table.open(await house.start(TIMED));
      await attended;
      const before = await table.picture();
      await begin({ page, program });
      await expect(table.button('Resume')).toBeDisabled();
      await expect(page.locator('[data-card]')).toHaveCount(0);
      const timer = page.getByRole('timer');
      const [frozen, clock, alert] = [
        await timer.textContent(),
        await timer.boundingBox(),
        await page.getByRole('alert').boundingBox(),
      ];
      expect(alert.y).toBeGreaterThan(clock.y + clock.height);

      // Time that must not be charged.
      await page.waitForTimeout(2_000);
      const paused = page.waitForResponse('**/pause');
      await end({ page, program });
      const view = await (await paused).json();
      expect(view).toMatchObject({ status: 'paused', interrupted });
      expect(clockOf(view)).toBe(frozen);
      await table.button('Resume').click();
      await expect.poll(() => table.picture()).toEqual(before);
    });
  }

  test('sign out with another tab open: it clears, and says why', async ({
    page,
    context,
    house,
  }) => {
    await house.post('/me/account', { name: 'Ada', password: PASSWORD });
    const view = await house.start({ game: 'vegas', bet: 260 });
    const other = await new Table(await context.newPage()).open(view);
    await page.goto('/account');
    await page.getByRole('button', { name: 'Sign out', exact: true }).click();
    await expect(other.dialog).toContainText('You signed out in another tab');
    await expect(other.page).toHaveURL('/');
    await expect(other.page.locator('[data-pile]')).toHaveCount(0);
    await expectAccessible(other.page);
    await other.button('Continue').click();
    await expect(other.page.getByRole('link', { name: 'Balance £100.00' })).toBeVisible();
  });

  test('end the session elsewhere, then "Delete for good": it says that nothing was deleted', async ({
    page,
    context,
    house,
    table,
  }) => {
    await house.post('/me/account', { name: 'Ada', password: PASSWORD });
    await page.goto('/account');
    await table.button('Delete my data').click();
    await context.request.delete('/api/v1/session');
    await table.button('Delete for good').click();
    await expect(table.dialog).toHaveAccessibleName('Nothing was deleted');
    await expect(page.getByText('Your data is deleted')).toHaveCount(0);
    expect((await house.post('/session', { name: 'Ada', password: PASSWORD })).name).toBe('Ada');
  });
});

test('close the tab in a browser that sends nothing on closing, as Firefox before 133: it pauses', async ({
  page,
  house,
  table,
}) => {
  const view = await house.start(TIMED);
  await page.addInitScript(() => {
    const send = fetch;
    window.fetch = (url, init) => (init.keepalive ? new Promise(() => {}) : send(url, init));
  });
  const attended = page.waitForResponse('**/attend');
  await table.open(view);
  await attended;
  await page.close();
  const look = () => house.get(`/games/${view.id}`);
  const running = await look();
  expect(running.status).toBe('playing');
  await expect.poll(async () => (await look()).status).toBe('paused');
  expect((await look()).elapsed_ms).toBeLessThanOrEqual(running.elapsed_ms + 1_000);
});

test('open six windows: they share one event stream, and a move in each is answered', async ({
  context,
  door,
  house,
}) => {
  const view = await house.start(VEGAS);
  const streams = new Set();
  context.on('request', (request) => request.url().endsWith('/events') && streams.add(request));
  context.on('requestfailed', (request) => streams.delete(request));
  for (let step = 0; step < 6; step++)
    await (await new Table(await context.newPage()).open(view)).play(['draw']);
  await expect.poll(() => streams.size).toBe(door === 'site' ? 0 : 1);
});

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('win, then New Game: the jackpot sign shows no sum that the jackpot did not pass', async ({
    page,
    house,
    table,
  }) => {
    const { view, moves } = await winnableGame(house, 'vegas');
    await table.open(await house.play(view, moves.slice(0, -1)));
    await expect(table.figure('Jackpot')).toHaveText('£10.10');
    await table.figure('Jackpot').evaluate((sign) => {
      window.sums = [];
      new MutationObserver(() =>
        window.sums.push(Number(sign.textContent.replace('£', ''))),
      ).observe(sign, { subtree: true, characterData: true });
    });
    await table.make(moves.at(-1));
    const least = async () => Math.min(...(await page.evaluate(() => window.sums)));
    await expect(table.dialog).toBeVisible();
    // The sum that was won stays up, and does not fall to the next jackpot and count back.
    expect(await least()).toBeGreaterThanOrEqual(10.1);
    await table.dialog.getByRole('button', { name: 'New Game' }).click();
    await expect(table.figure('Balance')).toHaveText('£113.22');
    await expect(table.figure('Jackpot')).toHaveText('£10.10');
    expect(await least()).toBeGreaterThanOrEqual(10);
  });
});

test("open an old game's result: it has that game's own sums, and not today's balance @site", async ({
  house,
  table,
}) => {
  const { view, ace } = await stakedWithAce(house);
  await house.play(view, [`${ace}-F`]);
  await house.post(`/games/${view.id}/end`);
  await house.start({ game: 'vegas', bet: 520 });
  await table.open(view);
  await expect(table.dialog.getByRole('definition')).toHaveText(['−£0.94']);
});
