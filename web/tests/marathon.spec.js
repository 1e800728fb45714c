import { expect, expectAccessible, test } from './support/fixtures.js';
import { MARATHON, winningMoves } from './support/marathon.js';
import { PHONE } from './support/table.js';

const figure = (points) => points.toLocaleString('en-GB');
const totalOf = ({ points, marathon: { points: before, bonus } }) =>
  before + points + (bonus ? bonus.stock + bonus.time : 0);

test('a marathon goes through three boards and a restart, and a loss sums it up @site', async ({
  page,
  door,
  program,
  house,
  table,
}) => {
  /** Presses `button` for a board, and clears it. The last card is played on the page. */
  async function clear(button, terms) {
    const seed = await program.nextSeed();
    await table.button(button).dblclick();
    await table.settled(0);
    const dealt = await house.get(`/games/${table.id}`);
    expect(dealt).toMatchObject({ step: 0, ...terms });
    await expect(table.figure('Board')).toHaveText(String(dealt.marathon.board));
    await expect(table.figure('Total')).toHaveText(figure(dealt.marathon.points));
    const moves = winningMoves(dealt, seed);
    await table.settled((await house.play(dealt, moves.slice(0, -1))).step);
    await table.make(moves.at(-1));
    await expect(table.dialog).toHaveAccessibleName(`Board ${dealt.marathon.board} cleared!`);
    const won = await house.get(`/games/${table.id}`);
    const { stock, time } = won.marathon.bonus;
    await expect(table.dialog).toContainText(
      `Total ${figure(totalOf(won))} Runs +${figure(won.points)} Stock +${figure(stock)} Time +${figure(time)}`,
      { useInnerText: true, ignoreCase: true },
    );
    return totalOf(won);
  }

  await page.goto('/');
  await table.button('Marathon').click();
  await expect(table.dialog).toContainText('Every board can be won.');
  const points = await clear('Start', { seconds: 180, winnable: 'easy' });
  await expectAccessible(page);
  await clear('Board 2: Easy, 2:45', { seconds: 165, winnable: 'easy', marathon: { points } });

  if (door === 'program') await program.kill().then(() => program.start());
  await page.goto('/tripeaks');
  const before = await clear('Marathon: board 3', { seconds: 150, marathon: { board: 3 } });

  await table.button('Board 4: Medium, 2:15').click();
  await table.settled(0);
  let view = await house.get(`/games/${table.id}`);
  expect(view).toMatchObject({ seconds: 135, winnable: 'medium', marathon: { points: before } });
  while (!view.ending)
    view = await house.play(view, [view.legal.includes('draw') ? 'draw' : view.legal[0]]);
  const total = figure(totalOf(view));
  await expect(table.dialog).toHaveAccessibleName('Out of cards');
  await expect(table.dialog).toContainText(
    new RegExp(`Marathon\\s*${total}\\s*Boards cleared\\s*3.*New best!`, 's'),
  );
  await table.button('New marathon').click();
  await expect(table.figure('Board')).toHaveText('1');

  await page.goto('/leaderboard');
  await page.getByLabel('Kind of deal').selectOption('Marathon');
  await expect(page.getByRole('table', { name: 'Your best' })).toContainText(total);
  await page.goto('/history');
  await expect(page.getByText('Marathon, board 4')).toBeVisible();
});

test.describe(() => {
  test.use({ ...PHONE, reducedMotion: 'no-preference' });

  test('a hint marks the later boards, a double tap goes on once, and Exit says what it ends', async ({
    page,
    program,
    house,
    table,
  }) => {
    const seed = await program.nextSeed();
    const dealt = await house.start(MARATHON);
    const moves = winningMoves(dealt, seed);
    await house.play(dealt, moves.slice(0, -1));
    await house.post(`/games/${dealt.id}/pause`);
    await page.goto('/');
    await table.button('Marathon: board 1').tap();
    await table.button('Hint (counts as help)').tap();
    await expect(table.dialog).toContainText('keeps this whole marathon off Scores');
    await table.button('Show the hint').tap();
    await expect(page.getByText('With help', { exact: true })).toBeVisible();
    await table.card(moves.at(-1).slice(0, 2)).press('Enter');

    const next = table.button('Board 2: Easy, 2:45');
    await next.evaluate((button) =>
      button.addEventListener('pointerup', ({ clientX: x, clientY: y, timeStamp }) => {
        window.tapped = { point: { x, y }, at: (performance.timeOrigin + timeStamp) / 1000 };
      }),
    );
    await next.tap();
    await table.settled(0);
    // The second tap is a quick one by its own stamp, and lands on the next table.
    const { point, at } = await page.evaluate(() => window.tapped);
    await table.finger('touchStart', point, at + 0.1);
    await table.finger('touchEnd', undefined, at + 0.13);
    await table.settled(0);
    await expect(page.getByText('With help', { exact: true })).toBeVisible();

    const total = figure(totalOf(await house.get(`/games/${dealt.id}`)));
    const { id } = table;
    await table.button('Exit').tap();
    await expect(table.dialog).toContainText(`This ends your marathon, with ${total} points.`);
    await table.dialog.getByRole('button', { name: 'Exit' }).tap();
    await expect(table.button('Marathon')).toBeVisible();
    expect((await house.get('/games')).games).toHaveLength(2);
    expect((await house.get(`/games/${id}`)).table.stock).toBe(23);
  });
});
