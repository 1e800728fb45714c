import {
  button,
  dealt,
  expect,
  expectAccessible,
  expectOnScreen,
  giveUp,
  link,
  pounds,
  radio,
  test,
} from './support.js';

test('the lobby shows the money, says that it is not real, and resumes each unfinished game', async ({
  page,
  house,
}) => {
  await page.goto('/');
  await expect(link(page, 'Balance £100.00')).toBeVisible();
  await expect(page.getByTestId('jackpot')).toHaveText('£10.00');
  await expect(page.getByText('Play money only')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Play TriPeaks').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('TriPeaks');

  const games = {
    'Resume Jackpot Vegas': await house.post('/games', { game: 'vegas', bet: 104 }),
    'Resume TriPeaks': await house.post('/games', { game: 'tripeaks', seconds: 3600 }),
    'Resume Klondike Draw 1': await house.start({ game: 'klondike1' }, ['draw']),
    'Resume Klondike Draw 3': await house.start({ game: 'klondike3' }, ['draw']),
    'Resume TriPeaks practice': await house.post('/games', {
      game: 'tripeaks',
      practice: { number: 1 },
    }),
  };
  for (const [name, { id }] of Object.entries(games)) {
    await page.goto('/');
    await link(page, name).click();
    expect((await dealt(page)).id).toBe(id);
  }
});

test('the daily deals are in sight under the three games, on a phone and on a desktop', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/');
  const dailies = page.getByRole('button', { name: /^Play today’s/ });
  await expectOnScreen(page, dailies.first(), dailies.last());
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    'TriPeaks',
    'Jackpot Vegas',
    'Klondike',
    /Daily deal/,
  ]);
  await page.setViewportSize({ width: 1440, height: 900 });
  await expect(dailies.last()).toBeInViewport({ ratio: 0.99 });
});

test('the lobby offers a refill only when the smallest bet is out of reach', async ({
  page,
  house,
}) => {
  const refill = button(page, 'Take another £100.00');
  await page.goto('/');
  await expect(link(page, 'Balance £100.00')).toBeVisible();
  await expect(refill).toHaveCount(0);

  let me = await house.get('/me');
  for (; me.balance >= me.bets[0]; me = await house.get('/me'))
    await giveUp(house, { game: 'vegas', bet: me.bets.findLast((bet) => bet <= me.balance) });
  await page.reload();
  await refill.click();
  await expect(link(page, `Balance ${pounds(me.balance + 10000)}`)).toBeVisible();
  await expect(refill).toHaveCount(0);
  await expect(link(page, 'Play Jackpot Vegas')).toBeFocused();
});

test('settings change the look at once, and are remembered', async ({ page }) => {
  const look = () =>
    page.evaluate(() =>
      ['--felt', '--back', '--clubs'].map((name) =>
        getComputedStyle(document.documentElement).getPropertyValue(name),
      ),
    );
  await page.goto('/');
  await button(page, 'Settings').click();
  await expect(page.getByRole('switch').first()).toHaveAccessibleName('Large and clear');
  await expectAccessible(page);
  const before = await look();
  await radio(page, 'midnight').check();
  await radio(page, 'deco').check();
  for (const name of ['Left-handed layout', 'Four-colour deck'])
    await page.getByRole('switch', { name }).check();
  const after = await look();
  after.forEach((value, at) => expect(value).not.toBe(before[at]));

  await page.reload();
  await button(page, 'Settings').click();
  await expect(page.getByRole('switch', { name: 'Left-handed layout' })).toBeChecked();
  expect(await look()).toEqual(after);
});

test('the Vegas rules give the pay table and the measured odds', async ({ page, house }) => {
  await page.goto('/vegas');
  await button(page, 'Rules').click();
  const cells = (name) =>
    page
      .getByRole('row')
      .filter({ has: page.getByRole('rowheader', { name, exact: true }) })
      .getByRole('cell');
  const percents = (...shares) => shares.map((share) => `${(share * 100).toFixed(1)}%`);
  const { vegas, bets } = await house.get('/odds');
  const { simple, coach } = bets.find(({ bet }) => bet === 104);
  await expect(cells('£1.04')).toHaveText([
    ...['£0.10', '£1.00', '£1.10', '£2.60', '£5.20'],
    ...percents(simple.without_jackpot, coach.without_jackpot),
    ...percents(simple.with_jackpot, coach.with_jackpot),
  ]);
  await expect(cells('£2.60').first()).toHaveText('£0.25');
  await expect(cells('Games won')).toHaveText(
    percents(vegas.simple.win_rate, vegas.coach.win_rate),
  );
  await expectAccessible(page);
});

test('the manifest’s icons and the licence texts are served', async ({ page }) => {
  await page.goto('/');
  const beside = (name) => page.request.get(new URL(name, page.url()).href);
  const { icons } = await (await beside('manifest.webmanifest')).json();
  expect(icons).toHaveLength(3);
  for (const { src, type } of icons)
    expect((await beside(src)).headers()['content-type']).toContain(type);
  expect(await (await beside('licences.txt')).text()).toContain('SIL Open Font License');
});

test('with no account under play, the Account screen says so and offers the data', async ({
  page,
}) => {
  await page.goto('/account');
  await expect(page.getByRole('heading', { name: 'No account needed' })).toBeVisible();
  await expect(link(page, 'Everything as JSON')).toBeVisible();
  await expect(button(page, 'Delete my data')).toHaveCount(0);
});
