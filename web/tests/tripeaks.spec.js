import { draws, EASY_PEAKS, winnableGame } from './support/deals.js';
import { expect, test } from './support/fixtures.js';
import { hold } from './support/table.js';

const TIMED = { game: 'tripeaks', seconds: 3600 };
const statusOf =
  (house, { id }) =>
  async () =>
    (await house.get(`/games/${id}`)).status;

test('T3, T5: a click plays a neighbouring rank, and a bared card turns by itself', async ({
  page,
  house,
  table,
}) => {
  await table.open(await house.start(EASY_PEAKS.request));
  await expect(page.locator('[data-pile="peaks"][data-card]')).toHaveCount(10);
  await table.play(['AC']);
  await expect(table.card('JC')).toHaveCount(0);
  await table.drag('2C', 'waste');
  await expect(table.face('JC')).toBeVisible();
  await expect(table.log).toContainText('Two of clubs to waste. Turned jack of clubs.');
});

test('T4: the waste is at the bottom right', async ({ page, house, table }) => {
  await table.open(await house.start(TIMED));
  const { x, y } = await table.pile('waste').boundingBox();
  const { width, height } = page.viewportSize();
  expect(x).toBeGreaterThan(width * 0.75);
  expect(y).toBeGreaterThan(height * 0.65);
});

test('T6: the yellow arrow turns the next card, as the stock does, for one pass', async ({
  house,
  table,
}) => {
  await table.open(await house.start(EASY_PEAKS.request));
  const arrow = table.button('Turn the next card');
  await expect(arrow).toHaveCSS('background-color', 'rgb(255, 210, 46)');
  await arrow.click();
  await table.settled(1);
  await expect(table.pile('waste')).toHaveAccessibleName(/three of hearts/);
  await table.play(draws(22));
  await expect(arrow).toBeDisabled();
});

test('T7, T9: clearing the peaks by clicks wins, and the result gives cards left, score, time and run', async ({
  door,
  house,
  table,
}) => {
  const { view, moves } = await winnableGame(house, 'tripeaks');
  await table.open(view);
  await table.play(moves);
  await expect(table.dialog).toHaveAccessibleName('Cleared!');
  await expect(table.dialog).toContainText(
    /Score\s*2,800\s*Cards left\s*0\s*Time\s*\d+:\d\d\s*Longest run\s*\d+/,
  );
  await expect(table.dialog).toContainText(/Streak: 1.*New best!/s);
  await expect(table.log).toContainText('Cleared!');
  await expect(table.dialog.getByRole('link', { name: 'Review' })).toHaveAttribute(
    'href',
    `${door === 'site' ? '#' : ''}/review/${view.id}`,
  );
});

test('a run is counted and earns points, a draw ends it, and each peak has its moment', async ({
  page,
  house,
  table,
}) => {
  const counter = page.locator('[data-run]');
  await table.open(await house.start(EASY_PEAKS.request));
  await table.play(EASY_PEAKS.moves.slice(0, 3));
  await expect(counter).toHaveText('Run 3');
  await expect(table.figure('Run points')).toHaveText('900');
  await table.play(['draw']);
  await expect(counter).toHaveCount(0);

  await table.open(await house.start(EASY_PEAKS.request, EASY_PEAKS.moves.slice(0, -3)));
  // A banner is up only for a moment, so each is noted as it comes.
  await page.evaluate(() => {
    window.banners = new Set();
    const note = () => window.banners.add(document.querySelector('[data-peak]')?.textContent);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
  });
  await table.play(EASY_PEAKS.moves.slice(-3));
  await expect(table.dialog).toContainText(/Score\s*2,800/);
  await expect(page.getByText('84,900').first()).toBeVisible();
  expect(await page.evaluate(() => [...window.banners].flatMap((it) => it?.trim() ?? []))).toEqual([
    'First peak +500',
    'Second peak +1,000',
    'Third peak +5,000',
  ]);
});

test('a relaxed game is followed by another', async ({ page, house, table }) => {
  const { id } = await house.start({ game: 'tripeaks', relaxed: true }, ['draw']);
  await table.open(await house.post(`/games/${id}/end`));
  await table.button('Play again').click();
  await table.settled(0);
  await expect(page.getByRole('timer')).toHaveCount(0);
  expect(await house.get(`/games/${table.id}`)).toMatchObject({ seconds: null, practice: null });
});

test('T8: the game is lost when the countdown runs out @site', async ({ page, house, table }) => {
  await table.open(await house.start({ game: 'tripeaks', seconds: 3 }));
  await expect(table.dialog).toHaveAccessibleName('Out of time');
  await expect(page.getByRole('timer', { includeHidden: true })).toHaveText('0:00');
});

test('T8: the game is lost when the cards run out', async ({ house, table }) => {
  await table.open(await house.start(TIMED));
  await table.play(draws(23));
  let view;
  while ((view = await house.get(`/games/${table.id}`)).legal.length)
    await table.play([view.legal[0]]);
  await expect(table.dialog).toHaveAccessibleName('Out of cards');
  await expect(table.dialog).toContainText(
    `Score ${(2800 - 100 * view.cards_left).toLocaleString('en-GB')}`,
  );
});

test('the clock counts down, and time warnings are announced', async ({ page, house, table }) => {
  await table.open(await house.start({ game: 'tripeaks', seconds: 300 }));
  await expect(page.getByRole('timer')).toHaveText(/^[45]:/);
  // The house's clock decides, so it is the one that is put forward.
  let elapsed = 239_000;
  await page.route('**/attend', async (route) => {
    const view = await house.post(`/games/${table.id}/attend`);
    await route.fulfill({ json: { ...view, elapsed_ms: (elapsed += 1_000) } });
  });
  await expect(page.getByRole('timer')).toHaveText(/^0:/);
  await expect(table.log).toContainText('60 seconds left.');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('T12: rules, restart and exit are at the top right; both ask, and count the game as lost', async ({
  page,
  house,
  table,
}) => {
  const first = await house.start(TIMED, ['draw']);
  await table.open(first);
  for (const name of ['Rules', 'Restart', 'Exit']) {
    const { x, y } = await table.button(name).boundingBox();
    expect([x > page.viewportSize().width * 0.75, y < 60], name).toEqual([true, true]);
  }
  await table.button('Restart').click();
  await table.button('Keep playing').click();
  await table.play(['draw']);

  await table.button('Restart').click();
  await table.dialog.getByRole('button', { name: 'Restart' }).click();
  await table.settled(0);
  const second = { id: table.id };
  expect(await statusOf(house, first)()).toBe('lost');

  await table.play(['draw']);
  await table.button('Exit').click();
  await table.dialog.getByRole('button', { name: 'Exit' }).click();
  await expect(page).toHaveURL('/tripeaks');
  expect(await statusOf(house, second)()).toBe('lost');
});

test('an untouched deal is restarted or left with no question, and the next is of its kind', async ({
  page,
  house,
  table,
}) => {
  const first = await house.start({ ...TIMED, winnable: 'easy' });
  await table.open(first);
  await expect(page.getByText('Easy', { exact: true })).toBeVisible();
  await table.button('Restart').click();
  await expect.poll(() => table.id).not.toBe(first.id);
  await table.settled(0);
  expect(await house.get(`/games/${table.id}`)).toMatchObject({ ...TIMED, winnable: 'easy' });

  await table.button('Exit').click();
  await expect(page).toHaveURL('/tripeaks');
  await page.goBack();
  await table.settled(0);
  await expect(table.dialog).toHaveCount(0);
  expect((await house.get('/me/stats')).tripeaks.winnable.easy.played).toBe(0);
});

test('the rules’ first picture names the peaks, the stock and the waste', async ({
  house,
  table,
}) => {
  await table.open(await house.start(EASY_PEAKS.request));
  await table.button('Rules').click();
  await expect(table.dialog.getByRole('img').locator('b')).toHaveText(['Peaks', 'Stock', 'Waste']);
});

test('paused, no card moves and none can be read, whatever is clicked or pressed', async ({
  page,
  house,
  table,
}) => {
  const view = await house.start({ ...EASY_PEAKS.request, seconds: 3600 });
  await table.open(view);
  const before = await table.picture();
  const points = [await table.point(table.card('AC')), await table.point(table.pile('stock'))];
  await table.button('Pause').click();
  await expect(page.locator('[data-card], [data-pile] text')).toHaveCount(0);

  for (const { x, y } of points) await page.mouse.click(x, y);
  for (const key of 'adrmh') await page.keyboard.press(key);
  expect(await page.locator('body').ariaSnapshot()).not.toMatch(
    / of (clubs|diamonds|hearts|spades)/,
  );

  await table.button('Resume').click();
  await expect(table.card('AC')).toBeVisible();
  expect([await table.settled(), await table.picture()]).toEqual([0, before]);
});

test('a dialog, another tab and another screen each pause the clock @site', async ({
  page,
  house,
  table,
}) => {
  const view = await house.start(TIMED);
  const status = statusOf(house, view);
  await page.goto('/');
  await page.locator(`a[href$="/games/${view.id}"]`).first().click();
  await table.settled();
  await table.button('Rules').click();
  await expect.poll(status).toBe('paused');
  await expect(table.dialog).toBeVisible();
  await page.keyboard.press('Escape');
  await expect.poll(status).toBe('playing');
  await expect(table.pile('stock')).toBeVisible();

  // A headless browser hides no tab of its own accord.
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
  });
  await expect.poll(status).toBe('paused');
  await table.button('Resume').click();
  await table.play(['draw']);

  await page.goBack();
  await expect(page).toHaveURL('/');
  await expect.poll(status).toBe('paused');
});

test('a dialog opened while a resume is on its way stops the clock again', async ({
  page,
  house,
  table,
}) => {
  const view = await house.start(TIMED);
  await table.open(view);
  await table.button('Rules').click();
  await expect.poll(statusOf(house, view)).toBe('paused');
  const release = await hold(page, '**/resume');
  await page.keyboard.press('Escape');
  await expect(table.button('Rules')).toBeFocused();
  await expect(table.button('Resume')).toHaveCount(0);

  await table.button('Menu').click();
  const pausedAgain = page.waitForResponse('**/pause');
  release();
  await pausedAgain;
  expect(await statusOf(house, view)()).toBe('paused');
  await page.keyboard.press('Escape');
  await table.play(['draw']);
});

test('leaving the page stops the clock, even with a move unanswered @site', async ({
  page,
  house,
  table,
}) => {
  const view = await house.start(TIMED);
  await table.open(view);
  await page.evaluate(() => {
    const send = fetch;
    window.fetch = (url, ...rest) =>
      url.endsWith('/moves') ? new Promise(() => {}) : send(url, ...rest);
  });
  await table.make('draw');
  await page.reload();
  await expect.poll(statusOf(house, view)).toBe('paused');
});

test('a reload with the rules open leaves the cards and the clock as they were', async ({
  page,
  house,
  table,
}) => {
  const view = await house.start(TIMED, draws(2));
  await table.open(view);
  const before = await table.picture();
  await expect(page.getByRole('timer')).toHaveText(/^59:/);
  await table.button('Rules').click();
  await expect.poll(statusOf(house, view)).toBe('paused');
  const seconds = Math.ceil((await house.get(`/games/${view.id}`)).remaining_ms / 1000);

  await page.reload();
  await expect(page.getByRole('timer')).toHaveText(
    `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
  );
  await table.button('Resume').click();
  await expect.poll(() => table.picture()).toEqual(before);
});
