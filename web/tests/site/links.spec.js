import { SUB_PATH } from '../support/host.js';
import { expect, link, stored, test } from './support.js';

const SCREENS = '/ /tripeaks /vegas /practice /history /statistics /ledger /leaderboard';

test('reload, Back and Forward work under a sub-path', async ({ page, site }) => {
  const heading = page.getByRole('heading', { level: 1 });
  await page.goto(`${site.origin}${SUB_PATH}?from=a-friend`);
  await link(page, 'History').click();
  await link(page, 'Statistics').click();
  await page.reload();
  await expect(heading).toHaveText('Statistics');
  await page.goBack();
  await expect(heading).toHaveText('History');
  await page.goBack();
  await expect(page.getByTestId('jackpot')).toHaveText('£10.00');
  await page.goForward();
  await expect(heading).toHaveText('History');
  await page.goto(site.link('/nowhere'));
  await expect(heading).toHaveText('There is no such page');
});

test('a shared link deals the same cards in another browser', async ({
  browser,
  page,
  site,
  house,
  table,
}) => {
  await table.open(await house.start({ game: 'vegas', practice: { number: 7 } }));
  const cards = await table.picture();
  await table.button('Menu').click();
  await page.getByRole('button', { name: /^Share/ }).click();
  const shared = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(shared).toBe(site.link('/practice/vegas?number=7'));

  const friend = new table.constructor(await browser.newPage());
  await friend.page.goto(shared);
  await friend.settled(0);
  expect(await friend.picture()).toEqual(cards);
  await friend.page.close();
});

test('no request and no link leaves the site', async ({ page, context, site, house }) => {
  const { id } = await house.start({ game: 'vegas', bet: 104 }, ['draw']);
  await house.post(`/games/${id}/end`);
  const root = site.origin + SUB_PATH;
  const urls = new Set();
  context.on('request', (request) => urls.add(request.url()));

  for (const address of [...SCREENS.split(' '), `/review/${id}`, `/games/${id}`]) {
    const left = await page.title();
    await page.goto(site.link(address));
    await expect(page).not.toHaveTitle(left);
    await expect(page.locator('a[href]').first()).toBeAttached();
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    const links = await page.$$eval('a[href], link[href]', (all) => all.map((it) => it.href));
    for (const href of links) urls.add(href);
  }
  await stored(page);
  expect(urls.size).toBeGreaterThan(50);
  expect([...urls].filter((url) => !url.startsWith(root) && !/^(data|blob):/.test(url))).toEqual(
    [],
  );
  expect(site.log.filter(({ status }) => status !== 200)).toEqual([]);
});

test('the browser finds the site installable, to open at its own address', async ({
  profile,
  site,
}) => {
  const page = await profile.start();
  await page.goto(site.link('/history'));
  const cdp = await page.context().newCDPSession(page);
  const { manifest } = await cdp.send('Page.getAppManifest');
  expect(manifest.startUrl).toBe(site.origin + SUB_PATH);
  expect(await cdp.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
});
