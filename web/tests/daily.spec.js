import { button, link } from './screens/support.js';
import { words } from './support/deals.js';
import { expect, expectAccessible, test } from './support/fixtures.js';
import { House, solve } from './support/house.js';

const TODAY = '2025-03-07';
const daily = (date = TODAY) => ({ game: 'tripeaks', practice: { daily: date } });

/** The winning line, found without the house, which would count it as shown. */
const lineOf = ({ practice }) => solve('tripeaks', [words(practice.deal)])[0].moves;
const untilCard = (line, cards) =>
  line.slice(0, line.indexOf(line.filter((move) => move !== 'draw')[cards]));

/** Plays the line through the API, but for its last move. */
async function winAtTable(house, table, line) {
  const view = await house.get(`/games/${table.id}`);
  await table.open(await house.play(view, line.slice(view.step, -1)));
  await table.play(line.slice(-1));
}

/** From a result, and back to it. */
async function expectInCalendar({ page }, day) {
  await link(page, 'Calendar').click();
  await expect(button(page, day)).toHaveAttribute('aria-pressed', 'true');
  await page.goBack();
}

async function showWin(table) {
  await table.button(/^Stars to earn/).click();
  await table.button('Show win').click();
}

test.beforeEach(({ page }) => page.clock.setFixedTime(`${TODAY}T12:00`));

test('losing the daily, trying again and winning earns the streak, and lines that spoil nothing', async ({
  page,
  house,
  table,
}) => {
  const yesterday = await house.start(daily('2025-03-06'));
  await house.play(yesterday, lineOf(yesterday));
  const first = await house.start(daily(), ['draw']);
  await house.post(`/games/${first.id}/end`);
  // Try again goes back to the deal, and not to where a lost retry began.
  await page.goto(`/review/${first.id}`);
  await page.getByRole('slider').fill('1');
  await table.button('Try again from here').click();
  await page.waitForURL(/games/);
  const retry = await house.post(`/games/${table.id}/end`);
  await table.open(retry);
  await expect(table.dialog).toContainText('Win the game: missed on this try.');
  await expect(page.getByTestId('versus')).toContainText(/Best possible\s*28/);
  await expectInCalendar(table, '7 March, tried');

  await table.button('Try again').click();
  await expect(page).not.toHaveURL(new RegExp(retry.id));
  expect((await house.get(`/games/${table.id}`)).step).toBe(0);
  await winAtTable(house, table, lineOf(first));
  await expect(table.dialog).toHaveAccessibleName('You won the daily!');
  await expect(table.dialog).toContainText('Streak: 2 days');
  await expectAccessible(page);
  await expectInCalendar(table, /^7 March, \d star/);

  await table.dialog.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByRole('textbox')).toHaveValue(
    /^Jackpeak daily · TriPeaks · 7 Mar 2025\n★[★☆]{2}\nWon on my 3rd attempt\n■{10}\n28 of 28 cards · [\d,]+ points · [\d:]+\nStreak: 2 days$/,
  );
});

test('a daily won by trying again near its end keeps its clock, gives no time, and names the help', async ({
  page,
  house,
  table,
}) => {
  const first = await house.start({ ...daily(), seconds: 3600 });
  const line = lineOf(first);
  await house.get(`/games/${first.id}/hint`);
  await house.play(first, line.slice(0, -1));
  await house.post(`/games/${first.id}/end`);
  await page.goto(`/review/${first.id}`);
  await page.getByRole('slider').fill(String(line.length - 1));
  await table.button('Try again from here').click();
  await page.waitForURL(/games/);
  expect.soft((await house.get(`/games/${table.id}`)).seconds).toBe(3600);

  await table.play(line.slice(-1));
  await expect(table.dialog).toHaveAccessibleName('You won the daily!');
  const result = await table.dialog.innerText();
  expect.soft(result).toContain(`You had a hint. You carried on from move ${line.length - 1}`);
  expect.soft(result).not.toMatch(/\d:\d\d/);
  await table.dialog.getByRole('button', { name: 'Share' }).click();
  expect((await page.getByRole('textbox').inputValue()).split('\n').slice(1, 6)).toEqual([
    '★☆☆',
    'Won on my 2nd attempt, with help',
    `Carried on from move ${line.length - 1}`,
    '■'.repeat(10),
    expect.stringMatching(/^28 of 28 cards · [\d,]+ points$/),
  ]);
});

test('help is named on a later attempt that was lost', async ({ page, house, table }) => {
  await house.post(`/games/${(await house.start(daily(), ['draw'])).id}/end`);
  const second = await house.start(daily(), ['draw', 'undo']);
  await table.open(await house.post(`/games/${second.id}/end`));
  await expect(table.button('Try again')).toBeFocused();
  await table.dialog.getByRole('button', { name: 'Share' }).click();
  expect(await page.getByRole('textbox').inputValue()).toMatch(
    /Not won on my 2nd attempt, with help\n□{10}\n0 of 28 cards · 0 points · [\d:]+$/,
  );
});

test('a shared daily is that daily, and its result opens the calendar at its month', async ({
  page,
  house,
  table,
}) => {
  const first = await house.start(daily('2024-12-30'));
  await table.open(first);
  await table.button('Menu').click();
  await table.button('Share').click();
  const link = await page.getByLabel('Link').inputValue();
  await page.keyboard.press('Escape');
  await table.button('Exit').click();
  await expect(table.dialog).toContainText('This is your first try');
  await house.post(`/games/${first.id}/end`);

  await page.goto(link);
  await page.waitForURL(/games/);
  await winAtTable(house, table, lineOf(first));
  await expectInCalendar(table, /^30 December, \d star/);
});

test('Show win asks first, and then no win earns the day @site', async ({ house, table }) => {
  const first = await house.start(daily());
  const line = lineOf(first);
  await table.open(await house.play(first, line.slice(0, -1)));
  await showWin(table);
  await expect(table.dialog).toContainText('earns no more stars');
  await table.button('Keep playing').click();
  expect((await house.get(`/games/${first.id}`)).daily.attempt).toBe('clean');

  await showWin(table);
  await table.button('Show the win').click();
  await expect(table.dialog).toHaveAccessibleName('Deal solved');

  await table.button('Try again').click();
  await expect(table.notice('a win won’t count')).toBeVisible();
  await winAtTable(house, table, line);
  await expect(table.dialog).toHaveAccessibleName('Cleared!');
  await expect(table.dialog).toContainText('You saw the solution');
  await expectInCalendar(table, '7 March, tried');
});

test.describe('in a shared house', () => {
  test.use({ command: 'serve' });

  test('three players see the day’s board of first attempts without help', async ({
    page,
    program,
    playwright,
    house,
    table,
  }) => {
    // Only a day that is not over has a board, and the house goes by its own clock.
    const today = new Date().toISOString().slice(0, 10);
    await page.clock.setFixedTime(`${today}T12:00`);
    const guest = async () => {
      const other = new House(program, await playwright.request.newContext());
      await other.post('/players');
      return other;
    };
    const players = { Ada: house, Bo: await guest(), Cy: await guest() };
    for (const [name, player] of Object.entries(players))
      await player.post('/me/account', { name, password: 'correct horse' });
    const giveUp = async (player, moves) =>
      player.post(`/games/${(await player.start(daily(today), moves)).id}/end`);

    // A light that was left on in practice does not spoil Ada's attempt.
    await page.addInitScript(() => {
      if (location.host) localStorage.setItem('jackpeak.settings.v1', '{"winnableLight":true}');
    });
    const ada = await house.start(daily(today));
    const line = lineOf(ada);
    await table.open(await house.play(ada, untilCard(line, 5)));
    await expect(table.button(/^Stars to earn/)).toBeVisible();
    const games = { Ada: await house.post(`/games/${ada.id}/end`) };
    games.Bo = await players.Bo.start(daily(today), line);
    await giveUp(players.Cy, untilCard(line, 2));
    games.Cy = await players.Cy.start(daily(today), line);
    await giveUp(await guest(), ['draw', 'undo', ...untilCard(line, 9)]);

    const cookies = {};
    for (const [name, { request }] of Object.entries(players))
      cookies[name] = (await request.storageState()).cookies;
    for (const [reader, game] of Object.entries(games)) {
      // No page is open while the browser changes hands.
      await page.goto('about:blank');
      await page.context().addCookies(cookies[reader]);
      await table.open(game);
      await link(page, 'Calendar').click();
      const names = ['Bo', 'Ada', 'Cy'].map((name) => (name === reader ? `${name} (you)` : name));
      await expect(page.getByRole('rowheader')).toHaveText(names);
      await expect(page.locator('th + td')).toHaveText(['28', '5', '2']);
    }
  });
});
