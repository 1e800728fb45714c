// What one press of Undo, Redo or Step back takes back.
import { VEGAS, words } from './support/deals.js';
import { expect, test } from './support/fixtures.js';
import { holdMoves } from './support/table.js';

const KLONDIKE = { ...VEGAS, game: 'klondike1' };

/** Gives all of the input before the first move is answered. */
async function atOnce(page, input) {
  const release = await holdMoves(page);
  await input();
  release();
}

const press = (page, keys) =>
  atOnce(page, async () => {
    for (const key of keys) await page.keyboard.press(key);
  });

test('every quick press of Undo or Redo counts, for a move and its turn, whatever follows it', async ({
  page,
  house,
  table,
}) => {
  await table.open(
    await house.start(KLONDIKE, words('AS-F 2S-F flip-2 3S-F 7H-4 flip-3 6S-4 flip-5')),
  );
  const played = await table.picture();
  await press(page, 'uu');
  expect(await table.settled()).toBe(12);
  await press(page, 'yy');
  await table.settled(16);
  expect(await table.picture()).toEqual(played);

  await press(page, 'ud');
  expect(await table.settled()).toBe(19);
  await expect(table.pile(5)).toHaveAccessibleName(/six of spades/);
  await expect(table.pile('waste')).toHaveAccessibleName(/ace of hearts/);
});

test('uncover a card and draw at once: Undo takes back only the draw', async ({
  page,
  house,
  table,
}) => {
  await table.open(await house.start(KLONDIKE));
  await atOnce(page, async () => {
    await table.click(table.card('7H'));
    await page.keyboard.press('d');
  });
  await table.settled(3);
  await page.keyboard.press('u');
  await table.settled(4);
  await expect(table.pile('waste')).toHaveAccessibleName(/empty/);
  await expect(table.pile(3)).toHaveAccessibleName(/nine of diamonds/);
});

test('uncover a card and undo at once: the card is never shown', async ({ page, house, table }) => {
  await table.open(await house.start(KLONDIKE));
  await atOnce(page, async () => {
    await table.click(table.card('7H'));
    await page.keyboard.press('u');
  });
  expect(await table.settled()).toBe(2);
});

test('out of moves in TriPeaks, Step back goes back to the last choice', async ({
  house,
  table,
}) => {
  let view = await house.start({ game: 'tripeaks', practice: { number: 1 } });
  const choices = [];
  const moves = () => view.legal.filter((move) => move !== 'undo');
  while (moves().length) {
    if (moves().length > 1) choices.push(view);
    view = await house.play(view, [moves().find((move) => move !== 'draw') ?? 'draw']);
  }
  const choice = choices.at(-1);
  expect(view.step - choice.step).toBeGreaterThan(1);
  await table.open(view);
  await table.button('Step back').click();
  await table.settled(2 * view.step - choice.step);
  expect((await house.get(`/games/${view.id}`)).table).toEqual(choice.table);
  await expect(table.log.getByText('Undone.')).toHaveCount(1);
});
