import {
  draws,
  EASY_PEAKS,
  EASY_VEGAS,
  stakedWithAce,
  VEGAS,
  vegasDeal,
  words,
} from './support/deals.js';
import { overlappingTargets } from './support/fit.js';
import { expect, test } from './support/fixtures.js';
import { stuckPeaks, stuckPiles } from './support/stuck.js';
import { PHONE } from './support/table.js';

const choose = (page, chosen) =>
  page.addInitScript(
    (it) => localStorage.setItem('jackpeak.settings.v1', JSON.stringify(it)),
    chosen,
  );

test('Finish appears only once the win is certain, and plays the game out', async ({
  page,
  house,
  table,
}) => {
  const asked = page.waitForResponse('**/chores');
  await table.open(await house.start(EASY_VEGAS.request));
  await asked;
  await table.play(['draw']);
  await expect(table.button('Finish')).toHaveCount(0);

  await table.open(await house.start(EASY_VEGAS.request, EASY_VEGAS.moves.slice(0, -7)));
  await table.button('Finish').click();
  await expect(table.dialog).toHaveAccessibleName('You won!');
});

test('End Game offers to send up what can still go up, and pays for it @site', async ({
  house,
  table,
}) => {
  const { view } = await stakedWithAce(house);
  const { send_up_cards: cards } = await house.get(`/games/${view.id}/chores`);
  await table.open(view);
  await table.button('End Game').click();
  await expect(table.dialog).toContainText(
    new RegExp(`${cards} cards? can still go up, for £0.${cards}0 more`),
  );
  await table.button('Send up and end').click();
  await expect(table.dialog).toHaveAccessibleName('A little back');
  expect((await house.get('/me')).balance).toBe(9896 + 10 * cards);
});

test('no notice while splitting a stack would free a foundation card; one when nothing is left', async ({
  page,
  house,
  table,
}) => {
  const deal = vegasDeal(['AH', '3H QS', '3D', '9S', '9C', '7S', '7C'], '2H 2S', 'JS');
  const asked = page.waitForResponse('**/chores');
  await table.open(await house.start(deal, [...words('AH-F draw 2H-F draw 2S-2'), ...draws(22)]));
  expect((await (await asked).json()).stuck).toBe(false);
  await table.button('End Game').click();
  await expect(table.dialog).toContainText('1 card can still go up');
  await expect(table.notice('No useful move')).toHaveCount(0);
  await table.button('Keep playing').click();

  await table.play(words('2S-3 3H-F flip-2'));
  await expect(table.notice('No useful move is left.')).toBeVisible();
  await table.button('Step back').click();
  await expect(table.notice('No useful move')).toHaveCount(0);
});

test('by their settings, bared cards turn and safe cards go up, but an undo is respected', async ({
  page,
  house,
  table,
}) => {
  await choose(page, { autoFlip: true, autoSafe: true });
  await table.open(
    await house.start(vegasDeal(['AS', '7H AD', '8C', 'KD', 'KH', 'KS', 'KC'], 'QC')),
  );
  await table.settled(1);
  await table.make('7H-3');
  await table.settled(4);
  await expect(table.pile('D')).toHaveAccessibleName(/ace of diamonds/);
  await expect(table.pile('S')).toHaveAccessibleName(/ace of spades/);
  // The search for chores starts later than an automatic move would.
  const rested = page.waitForResponse(
    async (response) =>
      response.url().endsWith('/chores') && (await response.json().catch(() => ({}))).step === 5,
  );
  await table.play(['undo']);
  await rested;
  expect(await table.settled()).toBe(5);
  await table.make('undo');
  await table.settled(7);
});

/** The aces and twos are safe. The three could go up, but a red two may need it. */
const SOME_SAFE = vegasDeal(['AS', '2S 9C', '3S', 'AH 2H 9D', 'KD', 'KH', 'KS']);

async function expectSentUp(table, steps, hearts) {
  await table.settled(steps);
  await expect(table.pile('S')).toHaveAccessibleName(/two of spades/);
  await expect(table.pile('H')).toHaveAccessibleName(new RegExp(`${hearts} of hearts`));
  await expect(table.face('3S')).toHaveAttribute('data-pile', '3');
}

test('a right click or S sends up all that is safe, and no more', async ({
  page,
  house,
  table,
}) => {
  await table.open(await house.start(SOME_SAFE));
  await table.card('KD').click({ button: 'right' });
  await expectSentUp(table, 3, 'ace');

  // Klondike turns its cards by itself, and so reaches the two of hearts.
  await table.open(await house.start({ ...SOME_SAFE, game: 'klondike1' }));
  await page.keyboard.press('s');
  await expectSentUp(table, 7, 'two');

  await table.open(await house.start(vegasDeal(['3S', '4S', '5S', '6S', '7S', '8S', '9S'])));
  await page.keyboard.press('s');
  await expect(table.log).toContainText('No card is safe to send up yet.');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a long press sends up all that is safe, on the felt', async ({ house, table }) => {
    await table.open(await house.start(SOME_SAFE));
    const { x, y, width, height } = await table.element.boundingBox();
    await table.finger('touchStart', { x: x + width / 2, y: y + height * 0.7 });
    await expectSentUp(table, 3, 'ace');
    await table.finger('touchEnd');
  });
});

test('junk in the stored settings gives the defaults', async ({ page, table }) => {
  await choose(page, { bet: 'all', leftHanded: 7, seconds: -1, theme: null });
  await page.goto('/vegas');
  await expect(table.figure('Bet')).toHaveText('£1.04');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'emerald');
});

for (const request of [
  { game: 'vegas', bet: 104 },
  { game: 'tripeaks', seconds: 3600 },
]) {
  test(`a ${request.game} hint is shown on the table with its reason and expectation`, async ({
    page,
    house,
    table,
  }) => {
    await choose(page, { hintCostKnown: true });
    await table.open(await house.start(request));
    const answer = page.waitForResponse('**/hint?*');
    await page.getByRole('button', { name: /^Hint/ }).click();
    const { move, reason, expects, lesson } = await (await answer).json();
    await expect(page.locator('[data-shows]')).toHaveAttribute('data-shows', move);
    await expect(table.notice(reason)).toContainText(lesson ? /\d.*, against .*\d/ : expects, {
      ignoreCase: true,
    });
    await table.play([move]);
    await expect(page.locator('[data-shows]')).toHaveCount(0);
  });
}

test('practice has unlimited undo and redo, draws and turns too', async ({ house, table }) => {
  await table.open(await house.start(VEGAS));
  const before = await table.picture();
  await table.play(words('7H-4 flip-3 draw'));
  const after = await table.picture();
  await table.play(words('undo undo undo'));
  expect(await table.picture()).toEqual(before);
  for (let redo = 0; redo < 3; redo++) await table.button('Redo').click();
  await table.settled(9);
  expect(await table.picture()).toEqual(after);
  await expect(table.button('Redo')).toBeDisabled();
});

test('the light says whether practice can still be won, and running out of moves offers undo @site', async ({
  house,
  table,
}) => {
  await table.open(await house.start(EASY_PEAKS.request));
  await table.button('Winnable?').click();
  await expect(table.button('Winnable')).toBeVisible();

  let view = await house.play(await house.get(`/games/${table.id}`), draws(23));
  for (let card; (card = view.legal.find((move) => move !== 'undo'));)
    view = await house.play(view, [card]);
  await table.open(view);
  await expect(table.button('No win')).toBeVisible();
  await table.button('Show win').click();
  await expect(table.notice('cannot be won from here')).toBeVisible();
  await expect(table.notice('No move is left.')).toBeVisible();
  await table.button('Step back').click();
  await table.settled(view.step + 1);
});

test('the clock waits while timed practice has no move left', async ({ page, house, table }) => {
  const view = await stuckPeaks(house, { seconds: 3600 });
  await page.clock.install();
  await table.open(view);
  const left = await page.getByRole('timer').textContent();
  await page.clock.runFor(3000);
  await expect(page.getByRole('timer')).toHaveText(left);
  await table.button('Step back').click();
  await expect(page.getByRole('timer')).not.toHaveText(left);
});

test('Show win plays the win', async ({ house, table }) => {
  await table.open(await house.start(EASY_PEAKS.request, EASY_PEAKS.moves.slice(0, -3)));
  await table.button('Show win').click();
  await expect(table.dialog).toHaveAccessibleName('Cleared!');
});

test('practice offers a link to its deal', async ({ house, table }) => {
  await table.open(await house.start({ game: 'vegas', practice: { number: 42 } }));
  await table.button('Menu').click();
  await table.button('Share').click();
  await expect(table.dialog.getByRole('textbox').first()).toHaveValue(
    /\/practice\/vegas\?number=42$/,
  );
});

test('End Game stops a win that is being shown', async ({ house, table }) => {
  await table.open(await house.start(EASY_VEGAS.request));
  await table.button('Show win').click();
  await expect(table.face('AC')).toHaveAttribute('data-pile', 'C');
  await table.button('End Game').click();
  await table.dialog.getByRole('button', { name: /^End/ }).click();
  await expect(table.dialog).toHaveAccessibleName('Game ended');
});

test.describe('with no move left, on a phone', () => {
  test.use(PHONE);

  for (const [game, stick] of [
    ['tripeaks', stuckPeaks],
    ['klondike1', (house) => stuckPiles(house, 'klondike1')],
  ]) {
    test(`the ${game} notice’s buttons lie apart, and closed it leaves a way to the result`, async ({
      page,
      house,
      table,
    }) => {
      await table.open(await stick(house));
      await expect(table.button('Dismiss')).toBeVisible();
      expect.soft(await page.evaluate(overlappingTargets)).toEqual([]);
      await table.button('Dismiss').tap();
      await expect(table.button('Step back')).toHaveCount(0);
      await table.button('End').tap();
      await expect(table.dialog.getByRole('link', { name: 'Review' })).toBeVisible();
    });
  }
});
