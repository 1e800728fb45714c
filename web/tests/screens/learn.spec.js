import { PHONE } from '../support/table.js';
import {
  button,
  expect,
  expectAccessible,
  expectOnScreen,
  link,
  makeMistake,
  MISTAKES,
  region,
  test,
} from './support.js';

const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const inPile = (page, pile, card) => page.locator(`[data-pile="${pile}"][data-card="${card}"]`);

test('a known mistake gets its reason and odds, is solved as a puzzle, and is counted @site', async ({
  page,
  house,
  table,
}) => {
  const REASON = 'Take the 9 of clubs first, and save a draw.';
  await page.goto('/practice');
  await link(page, 'Puzzles').click();
  await expect(page.getByText('No puzzles yet')).toBeVisible();

  const { number, before, move } = MISTAKES.plain;
  await table.open(await house.start({ game: 'tripeaks', practice: { number } }, before));
  await table.play([move]);
  await house.post(`/games/${table.id}/end`);
  await page.reload();
  await link(page, 'Review').click();
  const slip = page.getByRole('listitem').filter({ hasText: 'Move 4 lost the win' });
  await expect(slip).toContainText(REASON);
  await expect(slip.getByRole('button', { name: /^(You chose|Better|What wins)/ })).toHaveText([
    /You chose draw from the stock wins 35%/,
    /Better nine of clubs to waste wins 47%/,
  ]);

  await link(slip, 'Try it as a puzzle').click();
  await expect(heading(page, 'Find a better move')).toBeVisible();
  await table.make('draw');
  await expect(heading(page, 'That’s what you played')).toBeVisible();
  await table.make('JC');
  await expect(heading(page, 'There’s a better move')).toBeVisible();
  await expect(inPile(page, 'peaks', 'JC')).toHaveCount(1);
  await expect(page.getByRole('main')).not.toContainText('of clubs to waste');
  await table.make('9C');
  await expect(heading(page, 'That’s the move')).toBeVisible();
  await expect(inPile(page, 'waste', '9C')).toHaveCount(1);
  await expect(table.log).toContainText(REASON);
  await expectAccessible(page);
  await button(page, 'Next').click();
  await expect(heading(page, 'All solved')).toBeVisible();
  await expectAccessible(page);

  await link(page, 'Statistics').click();
  const better = region(page, 'Getting better');
  await expect(better).toContainText('1.0 mistakes a game');
  await expect(better).toContainText('Drawing past a card 1 of 1');
  await link(better, 'Learn from your mistakes').click();
  await expect(heading(page, 'Drawing past a card')).toBeVisible();
});

test('by keyboard, a move that is about as good is accepted, and a skipped puzzle stays unsolved', async ({
  page,
  house,
  table,
}) => {
  await makeMistake(house, MISTAKES.withHindsight);
  await makeMistake(house, MISTAKES.vegas);
  await page.goto('/learn');
  await expect(heading(page, '0 of 2 solved')).toBeVisible();
  await link(page, 'Solve one').click();
  await expect(heading(page, 'Find a better move')).toBeVisible();
  await expect(page.getByText('Jackpot Vegas', { exact: true })).toBeVisible();
  await page.keyboard.press('n');

  await table.card('AH').press('Enter');
  await expect(heading(page, 'Yours is about as good')).toBeVisible();
  await expect(button(page, 'Next')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(heading(page, '1 of 2 solved')).toBeVisible();
});

test('puzzles of one kind of mistake keep to that kind', async ({ page, house }) => {
  const line =
    '9S draw AH draw 4H 3D 4D draw draw AC 2H draw draw draw 8H 7S 6D 7D draw draw JD QS JS';
  const before = line.split(' ');
  const { id } = await makeMistake(house, { number: 13, before, move: 'QC' });
  await makeMistake(house, MISTAKES.plain);
  await page.goto('/learn?kind=left_covered');
  await expect(heading(page, '0 of 1 solved')).toBeVisible();
  await expect(heading(page, 'Leaving cards face down')).toBeVisible();
  await link(page, 'Solve one').click();
  await expect(page).toHaveURL(new RegExp(`/learn/${id}/${before.length}`));
  await button(page, 'Skip').click();
  await link(page, 'All puzzles').click();
  await expect(heading(page, '0 of 2 solved')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('a puzzle refuses an illegal move, shows its answer, and takes a drag', async ({
    page,
    house,
    table,
  }) => {
    const { id } = await makeMistake(house, MISTAKES.vegas);
    await page.goto(`/learn/${id}/0`);
    await expect(page.getByRole('alert')).toBeVisible();
    await page.goto(`/learn/${id}/1`);
    await table.settled();
    await table.drag('9H', 1);
    await expect(table.notice('takes only')).toBeVisible();

    await button(page, 'Show me').tap();
    await expect(page.locator('[data-shows]')).toHaveAttribute('data-shows', '9H-4');
    const reason = page.locator('section').getByText('a draw buries it');
    await expectOnScreen(page, table.element, reason, button(page, 'Skip'));
    await table.drag('9H', 4);
    await expect(heading(page, 'That’s the move')).toBeVisible();
    await expect(inPile(page, 4, '9H')).toHaveCount(1);

    await link(page, 'Review').tap();
    await expect(page.getByRole('button', { expanded: true })).toContainText('Move 2');
  });
});
