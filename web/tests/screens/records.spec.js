import { solve } from '../support/house.js';
import {
  button,
  expect,
  expectAccessible,
  giveUp,
  link,
  makeMistake,
  MISTAKES,
  pounds,
  radio,
  region,
  saved,
  test,
  winReal,
} from './support.js';

/** The named figures of a panel. */
const figures = (panel) =>
  panel
    .getByRole('term')
    .evaluateAll((terms) =>
      Object.fromEntries(terms.map((it) => [it.textContent, it.nextElementSibling.textContent])),
    );

test('statistics, statement, scores and exports agree with games really played @site', async ({
  page,
  house,
}) => {
  await giveUp(house, { game: 'vegas', bet: 260 });
  await winReal(house, { game: 'vegas', bet: 104 });
  const timed = await winReal(house, { game: 'tripeaks', seconds: 300 });
  const relaxed = await winReal(house, { game: 'tripeaks', relaxed: true });
  const points = (...games) => Math.max(...games.map((it) => it.points)).toLocaleString('en-GB');
  await giveUp(house, { game: 'tripeaks', seconds: 300 }, ['draw']);
  await giveUp(house, { game: 'tripeaks', practice: { number: 1 } });
  // The jackpot grew by one Win Rate at each of the two deals.
  const [staked, paid, jackpot] = [260 + 104, 52 * 10, 1000 + 25 + 10];
  const balance = pounds(10000 - staked + paid + jackpot);

  await page.goto('/statistics');
  const [vegas, tripeaks] = [region(page, 'Jackpot Vegas'), region(page, 'TriPeaks')];
  await expect(tripeaks.getByRole('img')).toHaveAccessibleName(
    /0 cards: 1 game; 28 cards: 2 games/,
  );
  expect(await figures(tripeaks)).toMatchObject({
    Played: '3',
    Wins: '2',
    Streak: '0',
    'Best streak': '2',
    'Best score': '2,800',
    'Longest run': expect.stringMatching(/^[1-9]\d?$/),
    'Most points': points(timed, relaxed),
  });
  await expect(tripeaks).toContainText('Practice: 1 played, 0 won');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    'Against the coach',
    'TriPeaks',
    'Getting better',
  ]);
  await radio(page, 'Jackpot Vegas').check();
  await expect(vegas.getByRole('img')).toHaveAccessibleName(
    /0 cards: 1 game; 52 cards: 1 game\. Break-even is 10\.4/,
  );
  expect(await figures(vegas)).toMatchObject({
    Played: '2',
    Wins: '1',
    'In profit': '1',
    'Average cards': '26.0',
    'Biggest payout': pounds(paid + jackpot),
    'Highest balance': balance,
  });
  const best = vegas.getByRole('table', { name: 'Your best' }).locator('tbody tr');
  await expect(best.locator('td:nth-child(3)')).toHaveText(['52']);
  await expect(region(page, 'Balance').getByRole('img')).toHaveAccessibleName(
    `Balance from £100.00 to ${balance}; lowest £96.36, highest ${balance}`,
  );
  expect(await figures(region(page, 'Return on your bets'))).toEqual({
    'Total bet': pounds(staked),
    Paid: pounds(paid),
    Jackpots: pounds(jackpot),
  });
  const { coach } = (await house.get('/odds')).vegas;
  const returns = {
    'Without the jackpot': [paid / staked, coach.return_without_jackpot],
    'With the jackpot': [(paid + jackpot) / staked, coach.return_with_jackpot],
  };
  for (const [name, fractions] of Object.entries(returns))
    await expect(page.getByRole('group', { name }).locator('b')).toHaveText(
      fractions.map((it) => `${(it * 100).toFixed(1)}%`),
    );
  await expectAccessible(page);

  await link(page, 'See the statement').click();
  await expect(page.locator('tbody td:nth-child(3)')).toHaveText([
    '+£10.35',
    '+£5.20',
    '−£1.04',
    '−£2.60',
    '+£100.00',
  ]);
  await expect(page.locator('tbody td:nth-child(4)').first()).toHaveText(balance);
  await expectAccessible(page);
  const lines = async (name) => (await saved(page, link(page, name))).trim().split('\n').length;
  expect(await lines('Statement as CSV')).toBe(1 + 5);
  expect(await lines('Games as CSV')).toBe(1 + 6);
  expect(JSON.parse(await saved(page, link(page, 'Everything as JSON'))).games).toHaveLength(6);

  await link(page, 'Scores').click();
  await expect(page.getByText('no score here yet')).toBeVisible();
  const limit = page.getByLabel('Time limit');
  await limit.selectOption('5 min');
  const results = page.locator('tbody td:nth-child(3)');
  await expect(results).toHaveText([points(timed)]);
  await radio(page, 'Score').check();
  await expect(results).toHaveText(['2,800']);
  // The game that was given up with no card cleared has no place.
  await expect(page.locator('tbody .place')).toHaveText(['1']);
  await limit.selectOption('Relaxed');
  await expect(results).toHaveText(['2,800']);
  // A return to the window asks after the player, and keeps the choice.
  await house.post('/games', { game: 'vegas' });
  const afterBet = (await house.get('/me')).balance;
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(page.getByRole('banner')).toContainText((afterBet / 100).toFixed(2));
  await expect(limit).toHaveValue('relaxed');
  await expect(region(page, 'Jackpot winners')).toContainText('£10.35');
  await expectAccessible(page);

  await link(page, 'History').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'relaxed' })).toContainText(
    `${points(relaxed)} points score 2,800`,
  );
});

test('the most common mistake leads to puzzles of its kind', async ({ page, house }) => {
  await makeMistake(house, MISTAKES.plain);
  const [{ kind }] = (await house.get('/me/mistakes')).practice.kinds;
  await page.goto('/statistics');
  await link(page, 'Learn from your mistakes').click();
  await expect(page).toHaveURL(`/learn?game=tripeaks&kind=${kind}`);
});

test('on a phone, no sum of the statement is broken across lines', async ({ page, house }) => {
  await winReal(house, { game: 'vegas', bet: 1040 });
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('/ledger');
  const sums = page.locator('tbody td:nth-child(n + 3)');
  await expect(sums).toHaveCount(8);
  const broken = await sums.evaluateAll((cells) =>
    cells.flatMap((cell) => {
      const text = new Range();
      text.selectNodeContents(cell);
      const lines = text.getClientRects();
      return lines.length > 1 || lines[0].right > innerWidth ? cell.textContent : [];
    }),
  );
  expect(broken).toEqual([]);
});

test('history is paged, newest first, and keeps its place through a review', async ({
  page,
  house,
}) => {
  const oldest = await giveUp(house, { game: 'vegas', bet: 104 });
  for (let number = 1; number <= 21; number++)
    await giveUp(house, { game: 'tripeaks', practice: { number } });
  const rows = page.getByRole('list', { name: 'Games' }).getByRole('listitem');

  await page.goto('/history');
  await expect(rows).toHaveCount(20);
  await expect(rows.first()).toContainText('deal 21');
  await link(page, 'Older').click();
  await expect(rows).toHaveText([/deal 1\b/, /Jackpot Vegas.*−£1\.04/s]);
  await expect(link(page, 'Older')).toHaveCount(0);
  await expectAccessible(page);

  await link(rows.last(), 'Review').click();
  await expect(page).toHaveURL(`/review/${oldest.id}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Review');
  await page.goBack();
  await button(rows.first(), 'Receipt').click();
  await expect(page.getByRole('dialog')).toContainText('no shuffle to check');
  await page.keyboard.press('Escape');
  await link(page, 'Newer').click();
  await expect(rows).toHaveCount(20);
  await radio(page, 'Jackpot Vegas').check();
  await expect(rows).toHaveCount(1);
});

test('History marks an interrupted game, and says when a damaged one is left out', async ({
  page,
  house,
}) => {
  await giveUp(house, { game: 'tripeaks' }, ['draw']);
  const { games } = await house.get('/games');
  const json = { games: [{ ...games[0], interrupted: true }], set_aside: ['a', 'b'], next: null };
  await page.route('**/games?*', (route) => route.fulfill({ json }));
  await page.goto('/history');
  await expect(page.getByRole('listitem')).toContainText('connection lost');
  await expect(page.getByRole('alert')).toContainText('2 games are left out');
});

test.describe('on a shared server', () => {
  test.use({ command: 'serve', viewport: { width: 360, height: 640 } });

  test('in Large and clear, a board does not break a name in two', async ({ page, house }) => {
    await house.post('/me/account', { name: 'Granny', password: 'correct horse' });
    const daily = new Date().toISOString().slice(0, 10);
    await page.clock.setFixedTime(`${daily}T12:00`);
    const view = await house.start({ game: 'tripeaks', practice: { daily } });
    await house.play(view, solve('tripeaks', [view.practice.deal.split(' ')])[0].moves);
    await winReal(house, { game: 'tripeaks' });
    await page.goto('/leaderboard');
    await button(page, 'Large and clear').click();
    const names = page.getByRole('rowheader').getByText('Granny');
    await expect(names).toHaveCount(2);
    expect(await names.evaluateAll((all) => all.map((it) => it.getClientRects().length))).toEqual([
      1, 1,
    ]);
  });
});
