// One damaged value in the browser's storage stops nothing else.
import { expect, link, test } from './support.js';

/** A changed key would be another row. */
const KEYS = [
  'games row.number',
  'lines line.number',
  'players id',
  'tallies player',
  'tallies game',
];
const READS = ['/me', '/games', '/me/stats', '/me/ledger', '/jackpot', '/leaderboard/weekly'];

const pathsIn = (value) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.entries(value).flatMap(([key, part]) => pathsIn(part).map((path) => [key, ...path]))
    : [[]];

/** Damages every `stride`th value of an unfinished staked game, a finished one, and the other rows. */
async function damageEach(site, stride) {
  const ask = async (method, path, body) => {
    const answer = await site.harness('ask', { method, path }, body);
    expect(answer.status === 200 || answer.body.includes('game_damaged'), answer.body).toBe(true);
    return answer.body;
  };
  const deal = async () => JSON.parse(await ask('POST', '/games', '{"game": "vegas"}'));
  const playOn = async () => {
    for (const id of JSON.parse(await ask('GET', '/me')).active)
      await ask('POST', `/games/${id}/end`, '{}');
    await ask('POST', `/games/${(await deal()).id}/end`, '{}');
  };
  await playOn();
  await deal();
  const good = await ask('GET', '/me/save');

  const { stores } = await site.harness('dump');
  const rows = [['games', 1], ...Object.keys(stores).map((store) => [store, 0])];
  const places = rows.flatMap(([store, back]) =>
    pathsIn(Object.values(stores[store]).at(-1 - back))
      .filter((path) => !KEYS.includes(`${store} ${path.join('.')}`))
      .map((path) => [store, back, path]),
  );
  expect(places.length).toBeGreaterThan(90);
  for (const [at, place] of places.entries()) {
    if (at % stride) continue;
    await test.step(place.flat().join(' '), async () => {
      await site.harness('damage', ...place, ['x', -1, null, 0.5, {}][at % 5]);
      await ask('POST', '/me/save/check', await ask('GET', '/me/save'));
      for (const path of READS) await ask('GET', path);
      await playOn();
      expect(JSON.parse(await ask('POST', '/me/save', good)).balance).toBe(9792);
    });
  }
}

test('play, saving and loading go on after damage to a value', async ({ site, page }) => {
  await page.close();
  await damageEach(site, 7);
});

test('play, saving and loading go on after damage to any value @long', async ({ site, page }) => {
  await page.close();
  await damageEach(site, 1);
});

test('a damaged game gives its bet back, and the statement says so', async ({
  site,
  page,
  house,
}) => {
  const { id } = await house.start({ game: 'vegas', bet: 260 }, ['draw']);
  await site.harness('damage', 'games', 0, ['moves'], 'drew');
  await page.goto(`/games/${id}`);
  await expect(page.getByText('any bet is back in your balance')).toBeVisible();
  await page.goto('/ledger');
  await expect(link(page, 'Balance £100.00')).toBeVisible();
  await expect(page.getByRole('row', { name: /Bet returned/ })).toContainText('£2.60');
});
