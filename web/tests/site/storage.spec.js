import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Table } from '../support/table.js';
import { expect, test } from './support.js';

const FIXTURES = join(import.meta.dirname, 'fixtures');

for (const half of [0, 1])
  test(`the app’s suite passes on the browser’s storage, part ${half + 1}`, async ({
    site,
    page,
  }) => {
    await page.close();
    const cases = await site.harness('runSuite', half);
    expect(cases.length).toBeGreaterThan(10);
    expect(cases.filter(({ failure }) => failure)).toEqual([]);
  });

for (const name of readdirSync(FIXTURES)) {
  test(`${name} opens whole, and can be played on`, async ({ site, page }) => {
    const { data, answers } = JSON.parse(readFileSync(join(FIXTURES, name), 'utf8'));
    await site.harness('restore', data);
    const ask = async (path, options) =>
      (await page.request.fetch(`/api/v1${path}`, options)).json();
    for (const [path, answer] of Object.entries(answers))
      expect(await ask(path), path).toMatchObject(answer);

    for (const id of answers['/me'].active) await ask(`/games/${id}/end`, { method: 'POST' });
    await ask('/games', { method: 'POST', data: { game: 'vegas' } });
    const audited = await ask('/me/save/check', { method: 'POST', data: await ask('/me/save') });
    expect(audited.games).toBe(answers['/games'].games.length + 1);
  });
}

test('a daily under way in version 2 gets a seat of its own', async ({ site, page }) => {
  const { data } = JSON.parse(readFileSync(join(FIXTURES, 'version-2.json'), 'utf8'));
  const game = data.stores.games.find(({ row }) => row.source === 'daily');
  const unfinished = { ending: null, ended_at: null, paid: null, jackpot_paid: null };
  const unplayed = { cards: 0, points: 0, day_won: false, day_ranked: false };
  Object.assign(game.row, unfinished, unplayed, { seat: 'practice' });
  game.moves = '';
  await site.harness('restore', data);

  await page.request.post('/api/v1/games', { data: { game: 'vegas', practice: { number: 3 } } });
  const view = await (await page.request.get(`/api/v1/games/${game.row.id}`)).json();
  expect(view).toMatchObject({ ending: null, daily: { stars: [{}, {}, { earned: false }] } });
});

test('data of a newer version is left untouched, with a message', async ({
  page,
  site,
  house,
  table,
}) => {
  await table.open(await house.start({ game: 'vegas', bet: 104 }));
  const { version, stores } = await site.harness('dump');
  await site.harness('upgradeTo', version + 1);

  await table.make('draw');
  await expect(table.notice('saved by a newer Jackpeak')).toBeVisible();
  await page.goto('/');
  await expect(page.getByText('newer Jackpeak, and are safe')).toBeVisible();
  expect(await site.harness('dump')).toEqual({ version: version + 1, stores });
});

test('with storage full, a move is refused plainly and not shown as made', async ({
  profile,
  site,
}) => {
  const first = new Table(await profile.start());
  await first.page.goto(site.link('/practice/vegas?number=1'));
  await first.play(['draw']);
  const [address, before] = [first.page.url(), await first.picture()];
  // Chromium remembers for a while that there was room.
  await profile.quit();

  const page = await profile.start();
  const [table, cdp] = [new Table(page), await page.context().newCDPSession(page)];
  const allow = (quotaSize) =>
    cdp.send('Storage.overrideQuotaForOrigin', { origin: site.origin, quotaSize });
  await allow(1);
  await page.goto(address);
  await table.settled(1);
  await table.make('draw');
  await expect(table.notice('no room left, so that was not kept')).toBeVisible();
  await table.settled(1);
  expect(await table.picture()).toEqual(before);

  await allow(undefined);
  await page.reload();
  await table.settled(1);
  await table.play(['draw']);
});

test('a browser that forbids storage is told so, and nothing is dealt', async ({
  profile,
  site,
}) => {
  profile.prefer({ profile: { default_content_setting_values: { cookies: 2 } } });
  const page = await profile.start();
  await page.goto(site.link('/vegas'));
  await expect(page.getByText('This browser does not let Jackpeak keep your games.')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Deal/ })).toHaveCount(0);
});

test('two tabs that race never stake, move or pay twice', async ({ page, site, house }) => {
  await page.goto(`${site.origin}/harness/`);
  const race = async (path, body = {}) => {
    const [question, at] = [{ method: 'POST', path }, Date.now() + 100];
    const args = [question, JSON.stringify(body), at];
    const replies = await Promise.all([
      site.harness('askAt', ...args),
      page.evaluate((given) => window.harness.askAt(...given), args),
    ]);
    return replies.map(({ status, body }) => ({ ...JSON.parse(body), http: status }));
  };

  const ROUNDS = 8;
  for (let round = 0; round < ROUNDS; round++) {
    const { seed, deal } = await house.seedFor(([first]) => first[0] === 'A');
    const dealt = await race('/games', { game: 'vegas', bet: 104, client_seed: seed });
    expect(dealt.map(({ http }) => http).sort()).toEqual([200, 409]);
    const { id } = dealt.find(({ http }) => http === 200);
    const moved = await race(`/games/${id}/moves`, { step: 0, move: `${deal[0]}-F` });
    expect(moved.map(({ step }) => step)).toEqual([1, 1]);
    await race(`/games/${id}/end`);
  }
  const [balance, jackpot] = [10_000 + ROUNDS * (10 - 104), 1000 + ROUNDS * 10];
  expect(await house.get('/me')).toMatchObject({ balance, jackpot });
  expect((await house.get('/me/ledger?limit=100')).entries).toHaveLength(1 + 2 * ROUNDS);
});

test('a deal in one tab raises the jackpot in another', async ({ page, house }) => {
  await page.goto('/');
  await expect(page.getByTestId('jackpot')).toHaveText('£10.00');
  await house.start({ game: 'vegas', bet: 260 });
  await expect(page.getByTestId('jackpot')).toHaveText('£10.25');
});
