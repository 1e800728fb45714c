import { readFileSync } from 'node:fs';
import { button, expect, stored, test } from './support.js';

const yearsIn = (paths) => paths.flatMap((path) => /(\d{4})[^/]*\.tsv$/.exec(path)?.[1] ?? []);

test.describe('with no offline copy', () => {
  test.use({ serviceWorkers: 'block' });

  test('a day in the table is dealt from its year’s file alone, with no search', async ({
    page,
    site,
    house,
  }) => {
    const date = '2031-06-01';
    const table = readFileSync(new URL('../../../crates/app/dailies/2031.tsv', import.meta.url));
    const [, number, points] = new RegExp(`${date}\t.*?\t(\\d+) hard \\S+ points:(\\d+)`).exec(
      table,
    );

    await page.clock.setFixedTime(`${date}T12:00`);
    await page.goto('/');
    await expect(page.getByRole('heading', { name: 'Daily deal, 1 Jun Hard' })).toBeVisible();
    // The house goes by its own worker's clock.
    for (const worker of page.workers())
      await worker.evaluate((now) => void (Date.now = () => now), Date.parse(date));
    await button(page, 'Play today’s TriPeaks deal').click();
    await expect(page.getByRole('dialog')).toContainText(Number(points).toLocaleString('en'));
    await button(page, 'Play').click();
    await expect(page).toHaveURL(/games/);

    const [game] = (await house.get('/games')).games;
    expect(game.practice).toMatchObject({ date, number: Number(number) });
    const paths = site.log.map(({ path }) => path);
    expect([...new Set(yearsIn(paths))]).toEqual(['2031']);
    expect(paths.filter((path) => path.includes('search_bg'))).toEqual([]);
  });
});

test('the offline copy has the dailies of the years near today, and no others', async ({
  page,
  site,
}) => {
  await page.goto('/');
  await stored(page);
  const near = [-90, 90].map((days) => new Date(Date.now() + days * 86_400_000).getFullYear());
  const inTable = [...new Set(near)].filter((year) => 2027 <= year && year <= 2035);
  expect(yearsIn(site.log.map(({ path }) => path)).sort()).toEqual(inTable.map(String));
});
