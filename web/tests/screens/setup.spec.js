import { readFileSync } from 'node:fs';
import { cardName, PHONE } from '../support/table.js';
import {
  button,
  dealt,
  expect,
  expectAccessible,
  expectOnScreen,
  link,
  radio,
  test,
  vectors,
} from './support.js';

const PASTE = '52 cards, a shared link, or another program’s deal';
const fileOf = (name) => new URL(`../../../crates/forms/tests/files/${name}`, import.meta.url);
const title = (page) => page.getByRole('heading', { level: 2 });
const key = (page, card) =>
  page.getByRole('grid').getByLabel(new RegExp(`^${cardName(card)}$`, 'i'));
const place = (page, name) => page.getByRole('radiogroup', { name: 'Place on' }).getByLabel(name);
const step = (page, count, way) =>
  button(page.getByRole('group', { name: count }), way > 0 ? 'One more' : 'One fewer').click();

/** The cards that a player sees, in the order that the page asks for them. */
const inSight = ({ table }) =>
  [table.peaks ?? table.tableau.flatMap(({ up }) => up), table.waste]
    .flat()
    .filter((card) => card && card !== '??');

// The deals are those on which the coach soon has no more to say.
for (const [game, number, tag] of [
  ['tripeaks', 14, ' @site'],
  ['vegas', 7, ' @long'],
  ['klondike1', 7, ' @long'],
  ['klondike3', 13, ''],
]) {
  test(`${game}: from the visible cards alone, playing along gives the hints of that deal${tag}`, async ({
    page,
    house,
  }) => {
    let real = await house.post('/games', { game, practice: { number } });
    const seen = new Set();
    async function nameNewCards() {
      for (const card of inSight(real).filter((card) => !seen.has(card))) {
        await page.locator('[role=grid]').waitFor();
        await page.keyboard.type(card);
        seen.add(card);
      }
    }
    async function reload() {
      await page.reload();
      await page.locator('[data-move]').waitFor();
    }
    let played = 0;
    await page.goto(`/practice/${game}`);
    await link(page, 'Set up a table').click();
    await nameNewCards();
    expect(seen.size).toBe(game === 'tripeaks' ? 11 : 7);
    await expect(title(page)).toHaveText('Ready for the coach');
    await button(page, 'Ask the coach').click();

    for (let hint; (hint = await house.get(`/games/${real.id}/hint`)).move;) {
      // The page turns an uncovered card over by itself.
      if (!hint.move.startsWith('flip')) {
        const advised = await page.waitForFunction(
          () => document.querySelector('[data-move]')?.dataset.move,
          null,
          { polling: 5 },
        );
        expect(await advised.jsonValue()).toBe(hint.move);
        if (++played === 8) await reload();
        await page.keyboard.press('Enter');
      }
      real = await house.play(real, hint.moves);
      await nameNewCards();
    }
    expect(real.step).toBeGreaterThan(25);
    await expect(title(page)).toHaveText(real.status === 'won' ? 'That game is won' : 'Stop here');
    expect((await house.get('/games')).games).toHaveLength(1);
  });
}

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('a table is set up part way through, says what is wrong, and a slip is undone', async ({
    page,
    table,
  }) => {
    await page.goto('/setup/klondike1');
    for (const card of ['8S', '4C', '4H']) await key(page, card).tap();
    await page.reload();
    await expect(key(page, '4H')).toBeDisabled();
    for (const card of ['9C', '2H', 'KD', 'TC']) await key(page, card).tap();
    await expectOnScreen(
      page,
      page.getByRole('img', { name: /^Your table/ }),
      page.getByRole('grid'),
      button(page, 'Ask the coach'),
    );

    await place(page, 'pile 1').tap();
    await step(page, 'face up', 1);
    await key(page, '7S').tap();
    await expect(page.getByRole('alert')).toContainText(
      'the 7 of spades cannot lie on the 8 of spades',
    );
    await button(page, 'Undo').tap();
    await key(page, '7D').tap();
    await place(page, 'hearts foundation').tap();
    await key(page, 'AH').tap();
    await place(page, 'pile 7').tap();
    await step(page, 'face down', -1);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expectAccessible(page);

    await button(page, 'Ask the coach').tap();
    await expect(title(page)).toHaveText('Two of hearts to hearts foundation');
    await expect(page.getByRole('main')).toContainText('to uncover a card');
    await table.settled();
    await table.card('2H').tap();
    await expect(title(page)).toHaveText('Which card turned up: top of pile 5?');
    await expectOnScreen(page, table.element, page.getByRole('grid'), button(page, 'Undo'));
    await key(page, 'QS').tap();
    await expect(table.face('QS')).toBeVisible();
    await button(page, 'Undo').tap();
    await key(page, 'QC').tap();
    await expect(table.face('QC')).toBeVisible();
    await expect(table.face('QS')).toHaveCount(0);
    await expectAccessible(page);
  });
});

test('other programs’ files are pasted or dropped, previewed, and shared in any form @site', async ({
  page,
}) => {
  const { deal } = vectors.numbered[0];
  const [box, preview] = [
    page.getByLabel(PASTE),
    page.getByRole('img', { name: /^Preview of the deal/ }),
  ];
  await page.goto('/practice/klondike3');
  await page.getByText('Paste a deal').click();
  await box.fill(readFileSync(fileOf('bare-arrays.txt'), 'utf8'));
  await expect(page.getByText('These lists have no names')).toBeVisible();
  await box.fill(readFileSync(fileOf('rows.txt'), 'utf8'));
  await expect(preview).toHaveAccessibleName(/Pile 2: 1 face down, nine of spades/);
  await radio(page, 'By rows').check();
  await expect(preview).toHaveAccessibleName(/Pile 2: 1 face down, four of clubs/);
  await radio(page, 'By piles').check();
  const cards = readFileSync(fileOf('rows.txt'), 'utf8').trim().split(/\s+/);
  await box.fill([7, 6, 5, 4, 3, 2, 1, 24].map((row) => cards.splice(0, row).join(' ')).join('\n'));
  await expect(page.getByText('not a form of deal that Jackpeak knows')).toBeVisible();
  await radio(page, 'By rows').check();
  await expect(preview).toHaveAccessibleName(/Pile 2: 1 face down, four of clubs/);

  const board = `\ufeffMine\r\n${readFileSync(fileOf('pysol.txt'), 'utf8')}`;
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([new Uint8Array(bytes)], 'board.txt'));
      return dropped;
    },
    [...Buffer.from(board, 'utf16le')],
  );
  await box.dispatchEvent('drop', { dataTransfer });
  await expect(page.getByText('Read as: PySolFC board.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Deal these cards').click();

  await button(page, 'Menu').click();
  await button(page, 'Share').click();
  await page.getByText('Other ways to share').click();
  await expect(page.getByLabel('Cards', { exact: true })).toHaveValue(deal);
  await page.getByLabel('Written as').selectOption('Klondike-Solver digits');
  await expect(page.getByLabel('Cards', { exact: true })).toHaveValue(
    readFileSync(fileOf('digits.txt'), 'utf8').trim(),
  );
});

test('with every card known, the solver’s line is followed, and the table is shared as practice', async ({
  page,
  house,
}) => {
  const TABLE = 'KS/QH:KD/////KH/KC QD JH QS//';
  const { balance } = await house.get('/me');
  await page.goto('/practice/vegas');
  await page.getByText('Paste a deal').click();
  await page.getByLabel(PASTE).fill(TABLE);
  await button(page, 'Ask the coach').click();
  await expect(page.getByRole('status')).toContainText('This game can be won');
  await button(page, 'Share this deal').click();
  const shared = await page.getByLabel('Link').inputValue();
  await page.keyboard.press('Escape');

  await button(page, 'Best moves').click();
  for (let moves = 0; moves < 4; moves++) {
    await page.locator('[data-move]').waitFor();
    await page.keyboard.press('p');
  }
  await expect(title(page)).toHaveText('That game is won');

  // One press too many loses nothing, though the page is loaded again.
  await button(page, 'New table').click();
  await expect(title(page)).toContainText('Pick a card');
  await page.reload();
  await button(page, 'Undo').click();
  await expect(title(page)).toHaveText('That game is won');
  await button(page, 'New table').click();
  await key(page, '8S').click();
  await page.reload();
  await expect(button(page, 'Undo')).toBeDisabled();

  await page.goto(shared);
  expect(await dealt(page)).toMatchObject({ cards: 48, bet: 0, practice: { deal: TABLE } });
  expect((await house.get('/me')).balance).toBe(balance);
});
