import { button, dealt, link } from './screens/support.js';
import { words } from './support/deals.js';
import { expect, expectAccessible, test } from './support/fixtures.js';
import { solve } from './support/house.js';

const TODAY = '2025-03-20';
const daily = (date, game = 'tripeaks') => ({ game, practice: { daily: date } });
const march = (day) => `2025-03-${String(day).padStart(2, '0')}`;

/** The solver's line for one of its goals, found without the house, which would count it as shown. */
const lineOf = ({ practice }, goal) => solve('tripeaks', [words(practice.deal)], goal)[0].moves;
const starsIn = (view) => view.daily.stars.map(({ earned }) => earned);

test.beforeEach(({ page }) => page.clock.setFixedTime(`${TODAY}T12:00`));

test('each star is earned at the table, and a month of them earns a trophy that lasts', async ({
  page,
  browser,
  program,
  house,
  table,
}) => {
  // The shortest win leaves the most cards in the stock.
  const goalsOf = (day) => house.get(`/daily?game=tripeaks&date=${march(day)}`);
  let day = 2;
  while ((await goalsOf(day)).stars[1].goal.code !== 'win_with_stock') day++;
  const [, second, third] = (await goalsOf(day)).stars.map(({ goal }) => goal.args.least);
  await page.clock.setFixedTime(`${march(day)}T12:00`);

  async function finish(goal) {
    const view = await house.get(`/games/${table.id}`);
    const line = lineOf(view, goal);
    await table.open(await house.play(view, line.slice(0, -1)));
    await table.play(line.slice(-1));
    await expect(table.dialog).toHaveAccessibleName('You won the daily!');
    return house.get(`/games/${view.id}`);
  }
  async function tryAgain() {
    const last = table.id;
    await table.button('Try again').click();
    await expect(page).not.toHaveURL(new RegExp(last));
  }

  await page.goto('/');
  await button(page, 'Play today’s TriPeaks deal').click();
  await expect(table.dialog).toContainText(`Win with ${second} cards left in the stock`);
  await expect(table.dialog).toContainText(`Win with ${third.toLocaleString('en')} points`);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await dealt(page);
  await page.keyboard.press('h');
  await expect(table.dialog).toContainText('only the first star');
  await table.button('Show the hint').click();
  await expect(table.button(/^Stars to earn/)).toContainText('points: missed on this try');
  expect(starsIn(await finish('points'))).toEqual([true, false, false]);

  await tryAgain();
  expect(starsIn(await finish('shortest'))[1]).toBe(true);
  await expect(table.dialog).toContainText('left in the stock: earned.');
  await tryAgain();
  expect(starsIn(await finish('points'))).toEqual([true, true, true]);
  await table.button('Next').click();
  await expect(table.dialog.last()).toHaveAccessibleName('Jackpot Vegas');
  await table.button('Play').click();
  await expect.poll(async () => (await house.get('/me')).unfinished[0]?.game).toBe('vegas');
  await expect(page).toHaveURL(`/games/${(await house.get('/me')).active[0]}`);

  const month = async () => (await house.get('/me/dailies')).months[0];
  let last;
  for (let other = 1; !(await month()).trophy; other++) {
    const view = await house.start(daily(march(other)));
    last = await house.play(view, lineOf(view, 'points'));
  }
  await table.open(last);
  await expect(table.dialog).toContainText('Bronze trophy');

  // Another time zone, after a restart.
  const { stars } = await month();
  await page.goto('about:blank');
  await program.kill();
  await program.start();
  const far = await browser.newPage({ timezoneId: 'Pacific/Kiritimati', locale: 'en-GB' });
  await far.goto(`${program.url}/daily`);
  await button(far, 'Mar 2025 Bronze trophy').click();
  await expect(far.getByTestId('month-trophy')).toContainText(`${stars} stars · Bronze trophy`);
  await expect(button(far, `${day} March, 3 stars`)).toBeVisible();
  await expectAccessible(far);
  await far.close();
});

test('all four dailies and a practice game wait at once @site', async ({ page, house, table }) => {
  const practice = await house.start({ game: 'vegas', practice: { number: 7 } }, ['draw']);
  const names = ['TriPeaks', 'Jackpot Vegas', 'Klondike Draw 1', 'Klondike Draw 3'];
  const ids = [];
  for (const name of names) {
    await page.goto('/daily');
    await button(page, `Play ${name}`).click();
    const view = await dealt(page);
    expect(view.daily.date).toBe(TODAY);
    ids.push((await house.play(view, ['draw'])).id);
  }
  expect((await house.get('/me')).active).toEqual([practice.id, ...ids]);

  await page.goto('/');
  await expect(link(page, 'Resume Jackpot Vegas practice')).toBeVisible();
  await button(page, 'Resume today’s TriPeaks deal').click();
  expect(await dealt(page)).toMatchObject({ id: ids[0], step: 1 });
  await expect(table.button(/^Stars to earn/)).toBeVisible();

  await page.goto('/daily');
  await expect(button(page, '21 March')).toBeDisabled();
  await expect(button(page, /^Resume /)).toHaveCount(4);
  await button(page, 'Previous month').click();
  await expect(page.getByRole('heading', { name: /Friday,? 28 February/ })).toBeVisible();
  await button(page, 'Play TriPeaks').click();
  expect((await dealt(page)).daily.date).toBe('2025-02-28');
  expect((await house.get('/me')).active).toHaveLength(6);
});

test('the lobby and the calendar follow midnight', async ({ page }) => {
  await page.clock.setFixedTime('2025-02-27T23:59');
  await page.goto('/');
  await expect(page.getByText('Daily deal, 27 Feb')).toBeVisible();
  await page.clock.setFixedTime('2025-02-28T23:59');
  await expect(page.getByText('Daily deal, 28 Feb')).toBeVisible();
  await link(page, 'Calendar').click();
  await expect(button(page, '28 February')).toHaveAttribute('aria-current', 'date');
  await page.clock.setFixedTime('2025-03-01T00:01');
  await expect(button(page, '1 March')).toHaveAttribute('aria-current', 'date');
});
