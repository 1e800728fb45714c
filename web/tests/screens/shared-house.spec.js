import { stakedWithAce } from '../support/deals.js';
import { Profile } from '../support/profile.js';
import { House } from '../support/house.js';
import {
  button,
  expect,
  expectAccessible,
  giveUp,
  link,
  radio,
  region,
  test,
  winReal,
} from './support.js';

test.use({ command: 'serve' });

const PASSWORD = 'three peaks at dawn';

async function enter(page, panel, name, password) {
  await region(page, panel).getByLabel('Name').fill(name);
  await region(page, panel).getByLabel('Password').fill(password);
  await region(page, panel).getByRole('button').click();
}

test('two profiles share one live jackpot, and a winner’s name stays text', async ({
  page,
  other,
  house,
}) => {
  const name = '<b>Zoë</b> &amp; Co';
  await page.goto('/account');
  await enter(page, 'Choose a name', name, PASSWORD);
  await expect(page.getByRole('status')).toHaveText(`Signed in as ${name}`);
  await link(page, 'Play').click();
  // Each page fails the test on a breach of the policy, so there must be one.
  const policy = (await other.goto('/')).headers()['content-security-policy'];
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toContain('unsafe');
  const expectJackpot = async (sum) => {
    for (const each of [page, other]) await expect(each.getByTestId('jackpot')).toHaveText(sum);
  };
  await expectJackpot('£10.00');
  await giveUp(house, { game: 'vegas', bet: 1040 });
  await expectJackpot('£11.00');
  await winReal(house, { game: 'vegas', bet: 104 });
  await expectJackpot('£10.00');

  const winner = region(other, 'Jackpot winners').getByRole('listitem');
  await expect(winner).toContainText(name);
  await expect(winner).toContainText('£11.10');
  await expect(link(other, 'Balance £100.00')).toBeVisible();

  await winReal(house, { game: 'tripeaks', seconds: 300 });
  await link(other, 'Scores').click();
  await other.getByLabel('Time limit').selectOption('5 min');
  await expect(other.getByRole('rowheader')).toHaveText([name]);
  await expectAccessible(other);
});

test('Scores has today’s daily board and the weekly Vegas table, and the lobby the player’s place', async ({
  page,
  other,
  house,
  program,
}) => {
  const rival = new House(program, other.request);
  await rival.post('/players');
  await rival.post('/me/account', { name: 'Ada', password: PASSWORD });
  // A day's board takes only attempts begun on that day.
  const today = new Date().toISOString().slice(0, 10);
  await page.clock.setFixedTime(`${today}T12:00`);
  for (const [player, cards] of [
    [rival, 2],
    [house, 1],
  ]) {
    let view = await player.post('/games', { game: 'tripeaks', practice: { daily: today } });
    while (view.cards < cards)
      view = await player.play(view, [view.legal.find((it) => it.length === 2) ?? 'draw']);
    await player.post(`/games/${view.id}/end`);
  }
  await giveUp(house, { game: 'vegas', bet: 52 });

  await page.goto('/');
  await expect(region(page, /^Daily deal, /)).toContainText('2nd of 2');
  await link(page, 'Scores').click();
  const daily = region(page, /^Daily deal, /);
  await expect(daily.getByRole('rowheader')).toHaveText(['Ada', 'A guest (you)']);
  await expect(daily.locator('tbody td:nth-child(3)')).toHaveText(['2', '1']);
  await radio(daily, 'Jackpot Vegas').check();
  await expect(daily).toContainText('Nobody has a place yet');

  const weekly = region(page, 'Vegas this week');
  await expect(weekly.getByRole('cell')).toHaveText(['', '0.0', '1']);
  await expect(weekly).toContainText('9 more give you a place');
});

test('a staked game’s first hint says what the week will count', async ({ house, table }) => {
  const { view, ace } = await stakedWithAce(house);
  await table.open(await house.play(view, [`${ace}-F`]));
  await table.button('Hint').click();
  await expect(table.notice('this game counts as 1 card in this week’s scores')).toBeVisible();
});

test('a name carries the balance to another profile, until its owner deletes it', async ({
  page,
  other,
  house,
}) => {
  const SIGN_IN = 'Have a name already?';
  await giveUp(house, { game: 'vegas', bet: 260 });
  await page.goto('/account');
  await enter(page, 'Choose a name', 'Ada', PASSWORD);
  await expect(page.getByRole('status')).toHaveText('Signed in as Ada');

  await other.goto('/account');
  await enter(other, 'Choose a name', 'Ada', PASSWORD);
  await expect(region(other, 'Choose a name').getByRole('alert')).toBeVisible();
  await enter(other, SIGN_IN, 'Ada', 'not the password');
  await expect(region(other, SIGN_IN).getByRole('alert')).toBeVisible();
  await expect(link(other, 'Balance £100.00')).toBeVisible();
  await expectAccessible(other);
  await enter(other, SIGN_IN, 'Ada', PASSWORD);
  await expect(link(other, 'Balance £97.40')).toBeVisible();

  await button(page, 'Sign out').click();
  await expect(page.getByRole('status')).toContainText('You have signed out');
  await expect(link(page, 'Balance £100.00')).toBeVisible();

  await button(other, 'Delete my data').click();
  await expectAccessible(other);
  await button(other, 'Keep it').click();
  await other.reload();
  await expect(link(other, 'Balance £97.40')).toBeVisible();
  await button(other, 'Delete my data').click();
  await button(other, 'Delete for good').click();
  await expect(other.getByRole('status')).toContainText('Your data is deleted');
  await expect(link(other, 'Balance £100.00')).toBeVisible();
  await enter(page, SIGN_IN, 'Ada', PASSWORD);
  await expect(region(page, SIGN_IN).getByRole('alert')).toBeVisible();
});

test('no screen scrolls sideways on a 360 px phone', async ({ page, house }) => {
  await winReal(house, { game: 'tripeaks' });
  const { id } = await giveUp(house, { game: 'vegas', bet: 1040 });
  await page.setViewportSize({ width: 360, height: 640 });
  const screens = {
    '/': 'Play money only',
    '/tripeaks': 'Lobby',
    '/practice': 'Winnable deal',
    '/daily': 'Win the game',
    '/history': 'Ended',
    '/statistics': 'Break-even',
    '/learn': 'No puzzles yet',
    '/account': 'Choose a name',
    '/ledger': 'Opening balance',
    '/leaderboard': 'Your best',
    [`/review/${id}`]: 'Best possible:',
  };
  for (const [path, loaded] of Object.entries(screens)) {
    await page.goto(path);
    await expect(page.getByText(loaded)).not.toHaveCount(0);
    if (!/tripeaks|review/.test(path)) await expect(link(page, 'Account')).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
  }
});

test('the widest name fits a 360 px phone wherever it is shown', async ({ page, house }) => {
  const name = 'W'.repeat(32);
  await winReal(house, { game: 'tripeaks' });
  await winReal(house, { game: 'vegas' });
  await house.post('/me/account', { name, password: 'correct horse' });
  await page.setViewportSize({ width: 360, height: 640 });
  for (const path of ['/', '/leaderboard', '/account']) {
    await page.goto(path);
    await expect(page.getByText(name)).toHaveCount(path === '/leaderboard' ? 3 : 1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
  }
  await button(page, 'Delete my data').click();
  const dialog = page.getByRole('dialog');
  const [outer, inner] = [await dialog.boundingBox(), await dialog.getByText(name).boundingBox()];
  expect(inner.x + inner.width).toBeLessThan(outer.x + outer.width);
});

test('with cookies blocked, the page tries once and says that it needs them', async ({
  program,
}) => {
  const profile = new Profile();
  profile.prefer({ profile: { default_content_setting_values: { cookies: 2 } } });
  try {
    const page = await profile.start();
    let guests = 0;
    page.on('request', (request) => (guests += request.url().endsWith('/players') ? 1 : 0));
    await page.goto(program.url);
    await expect(page.getByText('Allow cookies for this site')).toBeVisible();
    await Promise.all([
      page.waitForResponse('**/me'),
      page.evaluate(() => dispatchEvent(new Event('focus'))),
    ]);
    await expect(page.getByRole('button', { name: 'Reload' })).toBeVisible();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    expect(guests).toBe(1);
  } finally {
    await profile.remove();
  }
});
