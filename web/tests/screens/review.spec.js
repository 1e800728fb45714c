import { EASY_PEAKS } from '../support/deals.js';
import { cardName } from '../support/table.js';
import {
  button,
  dealt,
  expect,
  expectAccessible,
  expectOnScreen,
  findBlunder,
  giveUp,
  link,
  makeMistake,
  MISTAKES,
  test,
  vectors,
} from './support.js';

const counted = (moves) => moves.filter((move) => !move.startsWith('flip')).length;

for (const [game, all] of [
  ['tripeaks', 28],
  ['vegas', 52],
]) {
  test(`${game}: the review names the move that threw the win away, and trying again from there wins${game === 'vegas' ? ' @long' : ''}`, async ({
    page,
    house,
    table,
  }) => {
    const { number, before, blunder, rest } = await findBlunder(house, game);
    const lost = await house.play(
      await house.post('/games', { game, practice: { number } }),
      before,
    );
    await table.open(lost);
    await table.play([blunder]);
    await house.post(`/games/${lost.id}/end`);
    await page.reload();
    await link(page, 'Review').click();

    await expect(page.getByRole('heading', { name: 'This deal could be won' })).toBeVisible();
    const slip = page
      .getByRole('listitem')
      .filter({ hasText: `Move ${counted(before) + 1} lost the win` });
    await expect(slip).toContainText(/Mistake|Bad luck/);
    await expect(slip.getByRole('button', { name: /You chose/i })).toContainText(
      'draw from the stock',
    );
    const isMistake = (await slip.innerText()).includes('Mistake');
    await expect(slip.getByRole('button', { pressed: true })).toContainText(
      isMistake ? 'Better' : 'What wins here',
    );
    await expect(page.getByText(`Best possible: ${all} cards`)).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Next move').click();
    await expect(page.getByText(`Best possible: ${all} cards`)).toHaveCount(0);
    await page.keyboard.press('ArrowLeft');

    await button(page, 'Try again from here').click();
    const again = await dealt(page);
    expect(again.table).toEqual(lost.table);
    // The table's own tests click through whole games, so the middle of a long one is only sent.
    const [first, middle, last] = [rest.slice(0, 8), rest.slice(8, -3), rest.slice(8).slice(-3)];
    await table.play(first);
    await table.open(await house.play(await house.get(`/games/${again.id}`), middle));
    await table.play(last);
    await link(page, 'Review').click();
    await expect(page.getByRole('heading', { name: 'You won' })).toBeVisible();
    expect((await house.get('/me')).balance).toBe(10000);
  });
}

test('on a phone a slip lies with its table, and hindsight is labelled and stepped through', async ({
  page,
  house,
}) => {
  const { id } = await makeMistake(house, MISTAKES.withHindsight);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`/review/${id}`);
  const slip = page.getByRole('listitem').filter({ hasText: 'Move 2 lost the win' });
  const option = (name) => slip.getByRole('button', { name });
  const board = page.getByRole('img', { name: /^The table/ });
  const pointer = page.locator('[data-shows]');
  const inPeaks = (card) => page.locator(`[data-pile=peaks][data-card="${card}"]`);

  await expect(option(/^Better/)).toContainText('ace of diamonds');
  await expect(pointer).toHaveAttribute('data-shows', 'AD');
  await expectOnScreen(page, board, option(/^You chose/), option(/^Better/), option(/^What wins/));

  await option('What wins here, 1 of 2 ace of hearts').click();
  await expect(pointer).toHaveAttribute('data-shows', 'AH');
  await option('One move on').click();
  await expect(option('What wins here, 2 of 2 two of diamonds')).toBeVisible();
  await expect(pointer).toHaveAttribute('data-shows', '2D');
  await expect(inPeaks('AH')).toHaveCount(0);
  await page.keyboard.press('ArrowRight');
  await expect(slip).toContainText('You can still score 28 cards');
  await expect(inPeaks('2D')).toHaveCount(0);
  await expectAccessible(page);

  await option(/^You chose/).click();
  await expect(pointer).toHaveAttribute('data-shows', 'draw');
  await expect(inPeaks('AH')).toHaveCount(1);
  await page.getByRole('slider').scrollIntoViewIfNeeded();
  await expectOnScreen(page, board);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 } });
  const caption = (page) => page.locator('.caption');

  test('a better bet that loses too says so, and the words match the picture', async ({
    page,
    house,
  }) => {
    const line =
      'draw 3S draw 6D 7D draw draw TH 9D draw JH TD draw draw draw 4S draw QC draw draw';
    const request = { game: 'tripeaks', practice: { number: 237140301 } };
    const { id } = await house.start(request, line.split(' '));
    await house.post(`/games/${id}/end`);
    const { frames, slips, turning_point } = await house.get(`/games/${id}/review`);
    const { after, better, lesson } = slips[turning_point];
    await page.goto(`/review/${id}`);
    const pointer = page.locator('[data-shows]');
    await expect(pointer).toHaveAttribute('data-shows', lesson.move);
    await expect.soft(caption(page)).toHaveText(`Move ${after + 1} of 20`);
    await expect
      .soft(page.locator('[data-stock-count]'))
      .toHaveText(`${frames[after].table.stock}`);
    await expect(
      page.getByText('That was the better bet, but it loses this deal too.'),
    ).toBeVisible();
    await page.getByRole('button', { name: /^What wins here/ }).click();
    await expect(pointer).toHaveAttribute('data-shows', better[0]);
  });

  test('a Klondike win has the table’s count of moves, and each is named whole', async ({
    page,
    house,
  }) => {
    const dealt = await house.post('/games', { game: 'klondike1', practice: { number: 1 } });
    const { moves } = await house.get(`/games/${dealt.id}/solution`);
    const { id, move_count } = await house.play(dealt, moves);
    expect(move_count).toBeLessThan(moves.length);
    await page.goto(`/review/${id}`);
    await expect
      .soft(page.getByText(/^All 52 cards/))
      .toHaveText(`All 52 cards, in ${move_count} moves.`);
    const slider = page.getByRole('slider');
    await slider.fill(`${move_count - 1}`);
    await expect.soft(caption(page)).toContainText(`Move ${move_count} of ${move_count}: king of`);
    const isCut = (within) =>
      [within, ...within.querySelectorAll('*')].some((it) => it.scrollWidth > it.clientWidth + 1);
    expect(await caption(page).evaluate(isCut)).toBe(false);
  });
});

test('an average that is more than the deal allows is called an average', async ({
  page,
  house,
}) => {
  const mistake = { game: 'vegas', number: 14, before: ['draw', 'draw'], move: 'draw' };
  await page.goto(`/review/${(await makeMistake(house, mistake)).id}`);
  await expect(page.getByRole('button', { name: /^Better/ })).toContainText('averages 10.3 cards');
  await expect(page.getByText('The best possible was 4.')).toBeVisible();
  await expect(page.getByText('Averaged over the cards you hadn’t seen')).toBeVisible();
});

test('in Large and clear on a small tablet, none of a slip is cut off', async ({ page, house }) => {
  const { id } = await makeMistake(house, MISTAKES.withHindsight);
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto(`/review/${id}`);
  await page.getByRole('button', { name: 'Large and clear' }).click();
  const slips = page.getByRole('list').filter({ hasText: 'Move 2 lost the win' });
  await expect.poll(() => slips.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
  await link(slips, 'Try it as a puzzle').scrollIntoViewIfNeeded();
  await expectOnScreen(page, page.getByRole('img', { name: /^The table/ }));
});

test('the review of a game with three passes shows its finished stock, and its mistakes count', async ({
  page,
  house,
}) => {
  const request = { game: 'klondike3', passes: 3, practice: { number: 1 } };
  const { id } = await house.start(request, Array(26).fill('draw'));
  await house.post(`/games/${id}/end`);
  await page.goto(`/review/${id}`);
  const turningArrow = page.locator('.stock.turnsOver');
  await page.getByRole('slider').fill('8');
  await expect(turningArrow).toHaveCount(1);
  await page.getByRole('slider').fill('26');
  await expect(turningArrow).toHaveCount(0);
  const { practice } = await house.get('/me/mistakes?game=klondike3');
  expect(practice.games).toMatchObject([{ id }]);
});

test('a review shows the hidden cards only when asked', async ({ page, house }) => {
  const { id } = await giveUp(house, { game: 'vegas', practice: { number: 1 } });
  await page.goto(`/review/${id}`);
  await expect(page.locator('[data-card]')).toHaveCount(7);
  await page.getByRole('switch', { name: 'Show hidden cards' }).check();
  await expect(page.locator('[data-card]')).toHaveCount(52);
  const stock = page.getByRole('list', { name: 'The stock, next card first' }).locator('.sr-only');
  await expect(stock).toHaveText(vectors.numbered[0].deal.split(' ').slice(28).map(cardName));
  await expectAccessible(page);
});

test('a review shows an unsettled search as unknown', async ({ page, house }) => {
  const { id } = await giveUp(house, { game: 'vegas', practice: { number: 1 } });
  // The real solver settles nearly every deal, so its answer is made unsure on the way.
  const review = await house.get(`/games/${id}/review`);
  const frames = review.frames.map((frame) => ({ ...frame, best: 3, exact: false }));
  await page.route('**/review', (route) =>
    route.fulfill({
      json: { ...review, frames, slips: [], turning_point: null, verdict: 'unknown' },
    }),
  );
  await page.goto(`/review/${id}`);
  await expect(
    page.getByRole('heading', { name: 'It’s not clear if this deal could be won' }),
  ).toBeVisible();
  await expect(page.getByText('Best possible: at least 3 cards')).toBeVisible();
  await expect(page.getByText('too hard to check')).toBeVisible();
});

test('a winnable game that was given up says that the win was still there', async ({
  page,
  house,
}) => {
  const { id } = await giveUp(house, EASY_PEAKS.request);
  await page.goto(`/review/${id}`);
  await expect(page.getByText('Stopping lost the win')).toBeVisible();
});

test('a game that the clock ended is not called a mistake', async ({ page, house }) => {
  const { id } = await house.post('/games', { ...EASY_PEAKS.request, seconds: 1 });
  await expect.poll(async () => (await house.get(`/games/${id}`)).ending).toBe('out_of_time');
  await page.goto(`/review/${id}`);
  const slip = page.getByRole('listitem').filter({ hasText: 'The clock lost the win' });
  await expect(slip).toContainText('Out of time');
  await expect(slip).not.toContainText(/Mistake|You chose|Better/);
});

test('a game that ran out of cards is not tried again from its end, and Restart goes back to the retry point', async ({
  page,
  house,
}) => {
  let lost = await house.post('/games', { game: 'tripeaks', practice: { number: 1 } });
  for (
    let move;
    (move = lost.legal.find((it) => it === 'draw') ?? lost.legal.find((it) => it !== 'undo'));
  )
    lost = await house.play(lost, [move]);
  await house.post(`/games/${lost.id}/end`);
  await page.goto(`/review/${lost.id}`);
  await page.getByRole('slider').press('End');
  await expect(button(page, 'Play this deal again')).toBeVisible();
  await expect(button(page, 'Try again from here')).toHaveCount(0);

  await page.getByRole('slider').fill('5');
  await button(page, 'Try again from here').click();
  const retry = await dealt(page);
  expect(retry.table.stock).toBe(18);
  await house.play(retry, ['draw']);
  await page.reload();
  await button(page, 'Restart').click();
  await button(page.getByRole('dialog'), 'Restart').click();
  await expect(page).not.toHaveURL(new RegExp(retry.id));
  expect((await dealt(page)).table).toEqual(retry.table);
});
