import { button, dealt, link, radio } from './screens/support.js';
import { draws, EASY_VEGAS, passesDeal, VEGAS, vegasDeal, words } from './support/deals.js';
import { adjust } from './support/fit.js';
import { expect, expectAccessible, test } from './support/fixtures.js';
import { Listener } from './support/listener.js';
import { hold, holdMoves, PHONE } from './support/table.js';

const as = (game, request) => ({ ...request, game });

/** Makes each move with `make`, but for the flips, which the page is to make by itself. */
async function playOn(table, moves, make) {
  let step = await table.settled();
  for (const [at, move] of moves.entries()) {
    if (!move.startsWith('flip')) await make(move);
    step++;
    if (!moves[at + 1]?.startsWith('flip')) await table.settled(step);
  }
}

async function expectWon(table, points) {
  await expect(table.dialog).toHaveAccessibleName('You won!');
  await expect(table.page.locator('main')).toContainText(new RegExp(`Points\\s*${points}`));
}

// 52 cards up and 21 turned earn 625. Only in draw one do the two turnovers cost anything.
for (const [game, points] of [
  ['klondike1', 425],
  ['klondike3', 625],
]) {
  const { request, opening, rest } = passesDeal(game);

  test.describe('on a phone', () => {
    test.use(PHONE);
    test(`${game} is won by touch, in three passes${game === 'klondike3' ? ' @long' : ''}`, async ({
      house,
      table,
    }) => {
      await table.open(await house.start(request, opening));
      await playOn(table, rest, (move) => table.make(move));
      await expectWon(table, points);
    });
  });

  test(`${game} is won by keyboard, in three passes${game === 'klondike1' ? ' @long' : ''}`, async ({
    page,
    house,
    table,
  }) => {
    await table.open(await house.start(request, opening));
    const listener = new Listener(page);
    await playOn(table, rest, (move) =>
      move === 'draw' ? listener.hear('d', 'stock') : listener.playVegas(move),
    );
    await expectWon(table, points);
  });
}

test('a game that counts asks before an undo that counts as help @site', async ({
  page,
  house,
  table,
}) => {
  await page.goto('/klondike3');
  const view = await dealt(page);
  expect([view.game, view.practice]).toEqual(['klondike3', null]);

  // Into the second pass, whose draws show nothing new.
  for (let step = 1; step <= 10; step++) {
    await page.keyboard.press('d');
    await table.settled(step);
  }
  for (const key of 'uuuu') await page.keyboard.press(key);
  await expect(table.dialog).toHaveAccessibleName('Undo this move?');
  await button(page, 'Keep playing').click();
  await table.settled(12);
  expect((await house.get(`/games/${view.id}`)).assisted).toBe(false);
  await table.button('Undo').click();
  await expectAccessible(page);
  await button(page, 'Undo anyway').click();
  await table.settled(13);
  await page.keyboard.press('u');
  await table.settled(14);

  await page.keyboard.press('h');
  await expect(table.log).toContainText('Hint:');
  await expect(table.button('End Game')).toHaveCount(0);
  await table.button('Menu').click();
  await table.button('End Game').click();
  await expect(table.dialog).toContainText('This game will count as lost.');
  await table.dialog.getByRole('button', { name: 'End Game' }).click();
  await expect(table.dialog).toHaveAccessibleName('Game ended');
  await expectAccessible(page);
  expect((await house.get('/me')).balance).toBe(10_000);
});

test('an undo that waits behind a draw is held back too, unless the player wants no question', async ({
  page,
  house,
  table,
}) => {
  await table.open(await house.start({ game: 'klondike1' }));
  const release = await holdMoves(page);
  for (const key of 'dud') await page.keyboard.press(key);
  release();
  await page.getByRole('switch', { name: 'Warn me next time' }).uncheck();
  await button(page, 'Keep playing').click();
  expect(await table.settled()).toBe(1);
  await new Listener(page).hear('u', 'played with help');
});

test('a draw of three fans and reads out each card, and the empty stock says that it turns over', async ({
  page,
  house,
  table,
}) => {
  await table.open(await house.start(as('klondike3', VEGAS)));
  const listener = new Listener(page);
  expect(await listener.hear('d', 'drew')).toBe(
    'drew ace of hearts, two of hearts, and on top six of clubs. 21 in stock.',
  );
  await table.expectAtRest();
  const fan = await Promise.all(words('AH 2H 6C').map((card) => table.face(card).boundingBox()));
  for (const at of [1, 2]) expect(fan[at].x - fan[at - 1].x).toBeGreaterThan(fan[at].width / 2);

  await table.play(draws(7));
  await expect(table.pile('stock')).toHaveAccessibleName('Stock, empty, turns the waste over');
  await expect(page.locator('[data-slot=stock] .lucide-rotate-ccw')).toBeVisible();
  await expectAccessible(page);
  // The cards set off before the house has answered.
  const release = await holdMoves(page);
  await page.keyboard.press('d');
  await expect(page.locator('[data-pile=stock]')).toHaveCount(24);
  release();
  await expect(table.log).toContainText('Turned the waste over. 24 in stock.');
});

test('a card turns by itself, is undone and redone with its move, and can be left to the player', async ({
  page,
  house,
  table,
}) => {
  await table.open(await house.start(as('klondike1', VEGAS), ['AS-F']));
  await table.make('2S-F');
  await table.settled(3);
  await expect(table.figure('Points')).toHaveText('25');
  await expect(table.figure('Moves')).toHaveText('2');
  await page.keyboard.press('u');
  await table.settled(5);
  await expect(table.pile(2)).toHaveAccessibleName(/two of spades/);
  await expect(table.figure('Points')).toHaveText('10');
  await page.keyboard.press('y');
  await table.settled(7);
  await expect(table.pile(2)).toHaveAccessibleName(/three of spades/);

  await button(page, 'Settings').click();
  await page
    .getByRole('group', { name: 'Turn cards automatically' })
    .getByRole('switch', { name: 'Klondike' })
    .uncheck();
  await page.keyboard.press('Escape');
  await table.play(['7H-4', 'draw']);
  await expect(table.pile(3)).toHaveAccessibleName(/can be turned/);
});

test('Finish plays the stock out, and the win is in the records', async ({
  page,
  house,
  table,
}) => {
  const moves = EASY_VEGAS.moves.slice(0, -8);
  await table.open(await house.start(as('klondike1', EASY_VEGAS.request), moves));
  await table.button('Finish').click();
  await expect(table.dialog).toHaveAccessibleName('You won!');
  await link(page, 'Review').click();
  await expect(page.getByRole('heading', { name: 'You won' })).toBeVisible();
  await link(page, 'History').click();
  await radio(page, 'Klondike').check();
  await expect(page.getByRole('listitem')).toContainText([/Klondike Draw 1.*630 points/s]);
  await expectAccessible(page);
  await radio(page, 'Draw 3').check();
  await expect(page.getByRole('listitem')).toHaveCount(0);
});

test('“no useful move” waits until the whole stock has been seen, and stays while it goes round', async ({
  page,
  house,
  table,
}) => {
  // No ace is within reach, nor any card that goes on a black king, ten or eight, or the six.
  const piles = ['KS', 'KC AC', 'TS AD AH', 'TC AS QH QD', '8S 9H 9D 7H 7D', '8C 5H 5D', '6S'];
  const view = await house.start(as('klondike3', vegasDeal(piles)), draws(7));
  expect((await house.get(`/games/${view.id}/chores`)).stuck).toBe(false);
  await table.open(view);
  await table.play(draws(1));
  const notice = table.notice('No useful move is left.');
  await expect(notice).toBeVisible();
  await table.play(draws(3));
  await expect(notice).toBeVisible();
  await expect(table.log.getByText('No useful move')).toHaveCount(1);

  await button(page, 'Rules').click();
  await expect(table.dialog).toContainText('Three at a time');
  await expect(table.dialog).toContainText('simple play won');
  await expectAccessible(page);
});

test('a setting hides the points and the clock', async ({ page, house, table }) => {
  await table.open(await house.start(as('klondike1', VEGAS)));
  const figures = page.getByRole('main').getByRole('group');
  await expect(figures).toHaveText([/Time/, /Points/, /Moves/]);
  await adjust(page, { klondikeFigures: false });
  await expect(figures).toHaveText([/Moves/]);
});

test('with a pass limit the stock says which pass this is, and is finished after the last', async ({
  page,
  house,
  table,
}) => {
  const pass = page.locator('[data-pass]');
  await table.open(await house.start({ ...as('klondike3', VEGAS), passes: 3 }, draws(17)));
  await expect(pass).toHaveText('Pass 2 of 3');
  await table.play(['draw']);
  await expect(pass).toHaveText('Pass 3 of 3');
  await expect(table.log).toContainText('Pass 3 of 3.');
  await table.play(draws(8));
  await expect(table.pile('stock')).toHaveAccessibleName('Stock, finished');
  await expect(page.locator('[data-slot=stock] svg')).toHaveClass(/lucide-x\b/);
  await button(page, 'Rules').click();
  await expect(table.dialog).toContainText(/3 (passes|times)/);
});

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('New Game on an untouched deal asks nothing, and shuffles until another of its kind is found', async ({
    page,
    house,
    table,
  }) => {
    const kind = { game: 'klondike1', passes: 3, winnable: 'easy' };
    const first = await house.start(kind);
    await table.open(first);
    await expect(page.getByText('Easy', { exact: true })).toBeVisible();
    const release = await hold(page, '**/api/v1/games');
    await table.button('New Game').click();
    await expect(page.locator('[data-pile=stock]')).toHaveCount(52);
    await expect(page.locator('[data-shuffled]').first()).toBeVisible();
    await expect(table.dialog).toHaveCount(0);
    await button(page, 'Menu').click();
    await page.keyboard.press('Escape');

    release();
    await table.play(['draw']);
    expect(table.id).not.toBe(first.id);
    expect(await house.get(`/games/${table.id}`)).toMatchObject(kind);
    await expect(page.locator('[data-shuffled]')).toHaveCount(0);
  });
});
