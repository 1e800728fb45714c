// The table does what the player meant: no more, and no less.
import { EASY_PEAKS, stakedWithAce, TALLEST, VEGAS, vegasDeal, words } from './support/deals.js';
import { expect, expectAccessible, test } from './support/fixtures.js';
import { PHONE } from './support/table.js';

const STAKED = { game: 'vegas', bet: 104 };

/** Loses games until the balance is £0.68. */
async function squander(house) {
  for (const bet of [...Array(9).fill(1040), 520, 52])
    await house.post(`/games/${(await house.start({ game: 'vegas', bet })).id}/end`);
}

/** Two clicks in one place, with time between for the first to have its effect. */
async function doubleClick(page, locator, between) {
  const { x, y, width, height } = await locator.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    if (clickCount === 1) await between();
  }
}

test("hold Enter on End Game's confirmation: a held key acts once @site", async ({
  page,
  house,
  table,
}) => {
  const view = await house.start(STAKED);
  await table.open(view);
  await table.button('End Game').click();
  const confirm = table.dialog.getByRole('button', { name: 'End Game' });
  await expect(confirm).toBeEnabled();
  await confirm.focus();
  await page.keyboard.down('Enter');
  await expect(table.dialog.getByRole('button', { name: 'New Game' })).toBeFocused();
  await page.evaluate(() => addEventListener('click', () => (window.clicked = true), true));
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  expect(await page.evaluate(() => window.clicked)).toBeUndefined();
  await page.keyboard.press('Enter');
  await expect(table.figure('Balance')).toHaveText('£97.92');
});

test('double-click End Game, Exit, Menu, Pause or the refill: as one click; but Undo counts both @site', async ({
  page,
  house,
  table,
}) => {
  const opens = async (name, title) => {
    await doubleClick(page, table.button(name), () => expect(table.dialog).toBeVisible());
    await expect(table.dialog).toHaveAccessibleName(title);
    await page.keyboard.press('Escape');
  };
  await table.open(await house.start(VEGAS, words('draw draw')));
  await opens('End Game', 'End this game?');
  await opens('Menu', 'Menu');
  await doubleClick(page, table.button('Undo'), () => table.settled(3));
  await table.settled(4);

  await table.open(await house.start({ game: 'tripeaks', seconds: 3600 }, ['draw']));
  await opens('Exit', 'Leave this game?');
  await expect(table.pile('stock')).toBeVisible();
  await doubleClick(page, table.button('Pause'), () =>
    expect(table.button('Resume')).toBeVisible(),
  );
  await expect(table.button('Resume')).toBeVisible();

  await squander(house);
  await house.post(`/games/${(await house.start({ game: 'vegas', bet: 52 })).id}/end`);
  await page.goto('/vegas');
  await table.button('Take £100.00').dblclick();
  await expect(table.notice('Your balance is now £100.16.')).toBeVisible();
  await expect(table.log).not.toContainText(/refill/i);
});

test("click a card up, then go on clicking there every 400 ms: only a double click's second half is dropped", async ({
  page,
  house,
  table,
}) => {
  await table.open(await house.start(vegasDeal(['', '', '', '', '', '', 'AS 2S 3S'])));
  const { x, y } = await table.card('AS').boundingBox();
  const cdp = await page.context().newCDPSession(page);
  const [steps, start] = [[], Date.now() / 1000];
  for (let clickCount = 1; clickCount <= 5; clickCount++) {
    const click = { x: x + 30, y: y + 50, button: 'left', clickCount };
    for (const type of ['mousePressed', 'mouseReleased'])
      await cdp.send('Input.dispatchMouseEvent', {
        ...click,
        type,
        timestamp: start + clickCount * 0.4,
      });
    steps.push(await table.settled());
  }
  expect(steps).toEqual([1, 1, 2, 3, 4]);
});

test('D and Ctrl+Z work under a Russian keyboard layout, and the arrows after a click on Hint', async ({
  page,
  house,
  table,
}) => {
  await table.open(await house.start(VEGAS));
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'в', code: 'KeyD' });
  await table.settled(1);
  await cdp.send('Input.dispatchKeyEvent', {
    type: 'keyDown',
    key: 'я',
    code: 'KeyZ',
    modifiers: 2,
  });
  await table.settled(2);

  await table.button('Hint').click();
  await page.keyboard.press('ArrowRight');
  await expect(table.pile('stock')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(table.pile('waste')).toBeFocused();
});

test('switch on "Send safe cards up" in a reopened game: it acts', async ({
  page,
  house,
  table,
}) => {
  await table.open(await house.start(VEGAS, ['draw']));
  await table.button('Settings').click();
  await page
    .getByRole('group', { name: /^Send safe cards/ })
    .getByRole('switch', { name: 'Jackpot Vegas' })
    .check();
  await expect(table.face('AS')).toHaveAttribute('data-pile', 'S');
});

test('tap the bulb in TriPeaks: the first time says what a hint costs, and no hint shown is no mark @site', async ({
  page,
  house,
  table,
}) => {
  const bulb = page.getByRole('button', { name: /^Hint/ });
  const assisted = async () => (await house.get(`/games/${table.id}`)).assisted;
  await table.open(await house.start({ game: 'tripeaks', seconds: 3600 }));
  await bulb.click();
  await expect(table.dialog).toContainText('stays off Scores');
  await table.button('Keep playing').click();
  await table.play(['draw']);
  expect(await assisted()).toBe(false);

  await bulb.click();
  await table.button('Show the hint').click();
  await expect(page.locator('[data-shows]')).toBeAttached();
  expect(await assisted()).toBe(true);

  await house.post(`/games/${table.id}/end`);
  await table.open(await house.start({ game: 'tripeaks', seconds: 3600 }));
  await bulb.click();
  await expect(page.locator('[data-shows]')).toBeAttached();
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  /** The cards that lie under a notice. */
  function hidden() {
    const notices = [...document.querySelectorAll('[data-notice]')].map((it) =>
      it.getBoundingClientRect(),
    );
    return [...document.querySelectorAll('[data-pile]:not(.buried)')].flatMap((card) => {
      const a = card.getBoundingClientRect();
      const under = notices.some(
        (b) => a.left < b.right && a.right > b.left && a.top < b.bottom && a.bottom > b.top,
      );
      return under ? [`${card.dataset.pile} ${card.dataset.card}`] : [];
    });
  }

  for (const [request, moves] of [
    [TALLEST.request, TALLEST.moves],
    [EASY_PEAKS.request, []],
  ]) {
    test(`a ${request.game} notice hides no card in play, takes its own taps, and can be closed`, async ({
      page,
      house,
      table,
    }) => {
      await table.open(await house.start(request, moves));
      await table.button('Hint').tap();
      const notice = table.notice(/Expect to|Good play|This move/);
      await expect(notice).toBeVisible();
      for (const [width, height] of [
        [640, 360],
        [800, 660],
        [1440, 900],
        [360, 640],
      ]) {
        await page.setViewportSize({ width, height });
        await page.evaluate(async () => {
          for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
        });
        await expect.poll(() => page.evaluate(hidden), `${width}×${height}`).toEqual([]);
      }
      await notice.tap();
      await expectAccessible(page);
      await table.button('Dismiss').tap();
      await expect(notice).toHaveCount(0);
      expect(await table.settled()).toBe(moves.length);
    });
  }
});

test('"Send up and end", then tap Lobby: the game is ended and paid', async ({
  page,
  house,
  table,
}) => {
  const { view } = await stakedWithAce(house);
  const { send_up_cards: cards } = await house.get(`/games/${view.id}/chores`);
  await table.open(view);
  await table.button('New Game').click();
  await expect(table.dialog).toContainText('A new game takes a bet of £1.04.');
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/moves', (route) => released.then(() => route.continue()));
  await table.button('Send up and end').click();
  await page.keyboard.press('d');
  await page.getByRole('link', { name: 'Lobby' }).click();
  await expect(page.getByTestId('jackpot')).toBeVisible();
  release();
  await expect(page.getByRole('link', { name: /^Balance/ })).toContainText(
    `£${((9896 + 10 * cards) / 100).toFixed(2)}`,
  );
  // The new game was walked away from.
  expect((await house.get('/me')).active).toEqual([]);
  await expect(page).toHaveURL('/');
});

test('New Game mid-game with too little for the next bet says so first; ending with £0.16, the result offers the refill @site', async ({
  house,
  table,
}) => {
  await squander(house);
  const view = await house.start({ game: 'vegas', bet: 52 });
  await table.open(view);
  await table.button('New Game').click();
  await expect(table.dialog).toHaveAccessibleName('End this game?');
  await expect(table.dialog).toContainText('£0.16, too little for another bet of £0.52');
  await table.dialog.getByRole('button', { name: 'End Game' }).click();
  await table.dialog.getByRole('button', { name: 'Take £100.00' }).click();
  await expect(table.dialog).toContainText('£100.16');
  await table.dialog.getByRole('button', { name: 'New Game' }).click();
  await expect(table.figure('Balance')).toHaveText('£99.64');
});

test('a Vegas game paused through the API can be resumed and ended, and a Bet arrow mid-game says why not @site', async ({
  page,
  house,
  table,
}) => {
  const view = await house.start(STAKED);
  const pause = () => house.post(`/games/${view.id}/pause`);
  await table.open(await pause());
  await table.button('Resume').click();
  await expect(table.pile('stock')).toBeVisible();
  await table.play(['draw']);
  await table.button('Raise the bet').click({ force: true });
  await expect(table.notice('The bet is locked until this game ends.')).toBeVisible();

  await pause();
  await page.reload();
  await expect(table.button('Resume')).toBeVisible();
  await table.button('End Game').click();
  await table.dialog.getByRole('button', { name: 'End Game' }).click();
  await expect(table.dialog).toHaveAccessibleName('Nothing back');
});
