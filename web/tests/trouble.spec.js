import { draws, EASY_PEAKS, stakedWithAce, VEGAS, winnableGame, words } from './support/deals.js';
import { tableFaults } from './support/fit.js';
import { expect, test } from './support/fixtures.js';
import { jackpeak, Program } from './support/program.js';
import { holdMoves, PHONE, Table } from './support/table.js';

test('killed in the middle of Vegas and started again, it goes on from the same position', async ({
  page,
  program,
  house,
  table,
}) => {
  const { view, ace } = await stakedWithAce(house, 260);
  await table.open(view);
  await table.play([...draws(2), `${ace}-F`]);
  const before = await table.picture();
  await program.kill();
  await program.start();

  await page.goto('/vegas');
  await table.settled(3);
  expect(await table.picture()).toEqual(before);
  await expect(table.figure('Balance')).toHaveText('£97.40');
  await expect(table.figure('Jackpot')).toHaveText('£10.25');
  await table.play(['undo']);
});

test('killed in the middle of TriPeaks and started again, it comes back paused at the same position', async ({
  page,
  program,
  house,
  table,
}) => {
  await table.open(await house.start({ game: 'tripeaks', seconds: 3600 }));
  await table.play(draws(3));
  const before = await table.picture();
  await program.kill();
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  await program.start();

  await table.button('Resume').click();
  await expect.poll(() => table.picture()).toEqual(before);
  await table.play(['draw']);
});

test('while the server is away the page says so, keeps the moves, and then carries on', async ({
  page,
  program,
  house,
  table,
}) => {
  await table.open(await house.start(VEGAS));
  await program.kill();
  for (const move of words('AS-F 6S-3 draw')) await table.make(move);
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  await program.start();
  await table.settled(3);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await table.expectAtRest();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the alert of a lost server covers nothing, and End Game says why it waits', async ({
    page,
    program,
    house,
    table,
  }) => {
    await table.open(await house.start({ game: 'vegas', bet: 104 }));
    await program.kill();
    await table.make('draw');
    await expect(page.getByRole('alert')).toBeVisible();
    expect.soft(await page.evaluate(tableFaults)).toEqual([]);
    await table.button('End Game').tap();
    await expect(table.dialog.getByRole('button', { name: 'End Game' })).toBeDisabled();
    await expect(table.dialog).toContainText('You can end the game once');
  });
});

test('a deal and a move whose answers were lost are sent again, and happen once', async ({
  page,
  house,
  table,
}) => {
  const loseAnswer = (route) => route.fetch().then(() => route.abort());
  for (const path of ['**/games', '**/moves']) await page.route(path, loseAnswer, { times: 1 });
  await page.goto('/vegas');
  await table.button('Deal for £1.04').click();
  await table.play(['draw']);
  expect((await house.get(`/games/${table.id}`)).table.stock).toBe(23);
  expect((await house.get('/me')).balance).toBe(9896);
});

test('two tabs on one game stay in step @site', async ({ context, house, table }) => {
  const view = await house.start(VEGAS);
  await table.open(view);
  const other = await new Table(await context.newPage()).open(view);
  await other.play(words('AS-F draw'));
  await table.settled(2);
  await table.play(['6S-3']);
  await other.settled(3);
  expect(await other.picture()).toEqual(await table.picture());
});

test('a move made on a table that was played on elsewhere is dropped, and the table catches up', async ({
  page,
  house,
  table,
}) => {
  const view = await house.start(VEGAS);
  await table.open(view);
  const release = await holdMoves(page);
  await table.make('6S-3');
  await house.play(view, draws(2));
  release();
  await expect(table.notice('another window')).toBeVisible();
  await table.settled(2);
  await expect(table.face('6S')).toHaveAttribute('data-pile', '5');
});

test('a reload with the rules or settings open leaves cards, bet and undo as they were', async ({
  page,
  house,
  table,
}) => {
  const { view, ace } = await stakedWithAce(house, 520);
  await table.open(await house.play(view, ['draw', `${ace}-F`]));
  const before = await table.picture();
  for (const name of ['Rules', 'Settings']) {
    await table.button(name).click();
    await expect(table.dialog).toBeVisible();
    await page.reload();
    await table.settled(2);
    expect(await table.picture()).toEqual(before);
    await expect(table.figure('Bet')).toHaveText('£5.20');
  }
  await table.play(['undo']);
});

test.describe('on the winning move', () => {
  test.use({ ...PHONE, reducedMotion: 'no-preference' });

  const upsets = {
    'rotating the phone': async (page, move) => {
      await move();
      await page.setViewportSize({ width: 740, height: 360 });
    },
    'a reload before the answer': async (page, move) => {
      let done;
      const stored = new Promise((resolve) => (done = resolve));
      await page.route('**/moves', (route) => route.fetch().then(done));
      await move();
      await stored;
      await page.reload();
    },
  };

  test('the sign holds the jackpot that was won, and then falls once', async ({
    page,
    house,
    table,
  }) => {
    const { view, moves } = await winnableGame(house, 'vegas');
    await table.open(await house.play(view, moves.slice(0, -1)));
    await expect(table.figure('Jackpot')).toHaveText('£10.10');
    await table.figure('Jackpot').evaluate((sum) => {
      window.sums = [];
      const note = () => window.sums.push(sum.textContent.trim());
      new MutationObserver(note).observe(sum, { subtree: true, characterData: true });
    });
    // The news of the next jackpot overtakes the answer to the move.
    const lobby = await page.context().newPage();
    await lobby.goto('/');
    await expect(lobby.getByTestId('jackpot')).toHaveText('£10.10');
    await page.route('**/moves', async (route) => {
      const response = await route.fetch();
      await expect(lobby.getByTestId('jackpot')).toHaveText('£10.00');
      await route.fulfill({ response });
    });
    await table.make(moves.at(-1));
    await expect(table.dialog).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(table.figure('Jackpot')).toHaveText('£10.00');
    expect(await page.evaluate(() => window.sums)).toEqual(['£10.00']);
  });

  for (const [name, upset] of Object.entries(upsets)) {
    test(`${name} still shows the win, and the jackpot is paid once`, async ({
      page,
      house,
      table,
    }) => {
      const { view, moves } = await winnableGame(house, 'vegas');
      await table.open(await house.play(view, moves.slice(0, -1)));
      await upset(page, () => table.make(moves.at(-1)));
      await expect(table.dialog).toHaveAccessibleName('You won the jackpot!');
      expect(await house.get('/me')).toMatchObject({ balance: 11_426, jackpot: 1000 });
    });
  }
});

test('two programs on new data deal different first games, but the same numbered deal', async ({
  page,
  table,
}) => {
  const programs = [new Program(), new Program()];
  const seen = [];
  try {
    for (const house of programs) {
      await house.start({ steady: false });
      // The same client seed, so that any difference is the house's.
      const deal = async (data) =>
        (await page.request.post(`${house.url}/api/v1/games`, { data })).json();
      const { id } = await deal({ game: 'vegas', bet: 104, client_seed: '' });
      const numbered = await deal({ game: 'tripeaks', practice: { number: 42 } });
      await page.goto(`${house.url}/games/${numbered.id}`);
      await table.settled();
      seen.push({
        first: house.query('select deal from games where id = ?', id)[0][0],
        numbered: await table.picture(),
      });
    }
  } finally {
    for (const program of programs) await program.remove();
  }
  expect(seen[0].first).not.toEqual(seen[1].first);
  expect(seen[0].numbered).toEqual(seen[1].numbered);
  expect(seen[0].numbered).toContain(
    `waste:${jackpeak(['deal', '--number', '42']).split(' ')[28]}`,
  );
});

test('an address that names no game says so', async ({ page }) => {
  await page.goto('/games/nothing');
  await expect(page.getByRole('heading')).toHaveText('This game cannot be opened');
});

test('a hint asked on a table that was played on elsewhere is given for the table as it is', async ({
  house,
  table,
}) => {
  const view = await house.start(EASY_PEAKS.request);
  await table.open(view);
  await house.play(view, ['AC']);
  await table.button('Hint').click();
  await expect(table.log).toContainText('Hint: two of clubs');
  expect(await table.settled()).toBe(1);
});

test('an automatic move that the house cannot store is tried once, and the reason stays', async ({
  page,
  house,
  table,
}) => {
  await page.addInitScript(() => localStorage.setItem('jackpeak.settings.v1', '{"autoFlip":true}'));
  await table.open(await house.start(VEGAS));
  let flips = 0;
  await page.route('**/moves', (route) => {
    if (route.request().postDataJSON().move !== 'flip-3') return route.continue();
    flips++;
    return route.fulfill({
      status: 507,
      json: { status: 507, code: 'disk_full', detail: 'The disk is full.' },
    });
  });
  await table.make('7H-4');
  await expect(table.notice('The disk is full.')).toBeVisible();
  // Long enough for several more tries.
  await page.waitForTimeout(700);
  expect(flips).toBe(1);
});

test('a screen first asked for while the server is away comes when it is back', async ({
  page,
  program,
}) => {
  await page.goto('/');
  await expect(page.getByTestId('jackpot')).toHaveText('£10.00');
  await program.kill();
  const failed = page.waitForEvent('requestfailed', (request) => request.url().includes('History'));
  await page.getByRole('link', { name: 'History', exact: true }).click();
  await failed;
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  await program.start();
  await expect(page.getByRole('heading', { name: 'History' })).toBeVisible();
});

test('an older browser, on plain HTTP and with no storage, deals, checks and shares', async ({
  page,
  house,
  table,
}) => {
  await page.addInitScript(() => {
    const lacking = [
      [Crypto.prototype, 'subtle', 'randomUUID'],
      [Navigator.prototype, 'clipboard'],
      [AbortSignal, 'any'],
      [HTMLElement.prototype, 'showPopover', 'hidePopover'],
    ];
    for (const [owner, ...names] of lacking)
      for (const name of names) Reflect.deleteProperty(owner, name);
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Forbidden', 'SecurityError');
      },
    });
  });
  await page.goto('/vegas');
  await table.button('Deal for £1.04').click();
  await table.play(['draw']);
  await table.button('End Game').click();
  await table.dialog.getByRole('button', { name: /^End/ }).click();
  await expect(table.dialog).toHaveAccessibleName('Nothing back');
  await page.goto('/history');
  await page.getByRole('button', { name: /Receipt/ }).click();
  await expect(table.dialog).toContainText(/checked in this browser/i);

  await table.open(await house.start(VEGAS));
  await table.button('Menu').click();
  await table.button('Share').click();
  await table.button('Copy').click();
  await expect(table.dialog.getByRole('status')).toHaveText('Link copied.');
});
