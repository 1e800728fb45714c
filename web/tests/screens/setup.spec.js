import { readFileSync } from 'node:fs';
import { goalsOf } from '../../src/screens/setup/goals.ts';
import released from '../support/released-tables.json' with { type: 'json' };
import { cardName, PHONE } from '../support/table.js';
import { button, dealt, expect, expectAccessible, link, radio, test, vectors } from './support.js';

const PASTE = '52 cards, a shared link, or another program’s deal';
const fileOf = (name) => new URL(`../../../crates/forms/tests/files/${name}`, import.meta.url);
const title = (page) => page.getByRole('heading', { level: 2 });
const key = (page, card) =>
  page.getByRole('grid').getByLabel(new RegExp(`^${cardName(card)}$`, 'i'));
const place = (page, name) => page.getByRole('radiogroup', { name: 'Place on' }).getByLabel(name);
const select = (page, name) => page.getByRole('combobox', { name, exact: true });
const cardsAsked = (page) => page.locator('[role=grid]').waitFor();

/** Presses cards and buttons. They are clicks, since two quick taps in one place count as one. */
async function press(page, ...names) {
  for (const name of names)
    await (/^[2-9ATJQK][CDHS]$/.test(name) ? key(page, name) : button(page, name)).click();
}

async function advised(page) {
  const shown = () => document.querySelector('[data-move]')?.dataset.move;
  return (await page.waitForFunction(shown, null, { polling: 5 })).jsonValue();
}

/** A real game, of which the page is told only what a player would see. */
class Referee {
  #seen = new Set();

  constructor(house, view) {
    Object.assign(this, { house, view });
  }

  hint = () => this.house.get(`/games/${this.view.id}/hint`);

  /** An uncovered card turns over by itself, as it does on the page. */
  async play(moves) {
    this.view = await this.house.play(this.view, moves);
    const flips = this.view.legal.filter((move) => move.startsWith('flip'));
    this.view = await this.house.play(this.view, flips);
  }

  /** The cards that show for the first time, in the order that the page asks for them. */
  turnedUp() {
    const { peaks, tableau, waste } = this.view.table;
    const inSight = [...(peaks ?? tableau.flatMap(({ up }) => up)), ...[waste].flat().reverse()];
    const cards = inSight.filter((card) => card && card !== '??' && !this.#seen.has(card));
    for (const card of cards) this.#seen.add(card);
    return cards;
  }
}

// The deals are those on which the coach soon has no more to say.
for (const [game, number, tag] of [
  ['tripeaks', 14, '@site'],
  ['vegas', 7, '@long'],
  ['klondike1', 7, '@long'],
]) {
  test(`${game}: from the visible cards, typed, playing along gives that deal’s hints ${tag}`, async ({
    page,
    house,
  }) => {
    const real = new Referee(house, await house.post('/games', { game, practice: { number } }));
    await page.goto(`/practice/${game}`);
    await link(page, 'Set up a table').click();
    await cardsAsked(page);
    const dealt = real.turnedUp().join('');
    await page.keyboard.type(game === 'tripeaks' ? `${dealt}23\n` : `\n${dealt}`);

    for (let hint; (hint = await real.hint()).move;) {
      expect(await advised(page)).toBe(hint.move);
      await page.keyboard.press('Enter');
      await real.play(hint.moves);
      for (const card of real.turnedUp()) {
        await cardsAsked(page);
        await page.keyboard.type(card);
      }
    }
    expect(real.view.step).toBeGreaterThan(25);
    const isWon = real.view.status === 'won';
    await expect(title(page)).toHaveText(isWon ? 'That game is won' : 'Stop here');
    expect((await house.get('/games')).games).toHaveLength(1);
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  async function expectAllInView(page) {
    await expect(button(page, 'Undo')).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(740);
    await expectAccessible(page);
  }

  test('a whole game of draw three with three passes is followed to its win', async ({
    page,
    house,
  }) => {
    const request = { game: 'klondike3', passes: 3, practice: { number: 13 } };
    const real = new Referee(house, await house.post('/games', request));
    await page.goto('/setup/tripeaks');
    await select(page, 'Game').selectOption('Klondike Draw 3');
    await expect(title(page)).toHaveText('Pile 1: first face-up card');
    await press(page, 'Rules and goal');
    await select(page, 'Passes through the stock').selectOption('3 passes');
    await press(page, 'Done', 'New deal, no moves yet', ...real.turnedUp());

    let isReloaded = false;
    for (let hint; real.view.status === 'playing' && (hint = await real.hint()).move;) {
      if (real.view.turnovers === 2 && !isReloaded) {
        await advised(page);
        await page.reload();
        await expect(page.getByText('Pass 3 of 3')).toBeVisible();
        isReloaded = true;
      }
      expect(await advised(page)).toBe(hint.move);
      await page.keyboard.press('Enter');
      await real.play(hint.moves);
      // One tap for each card.
      await press(page, ...real.turnedUp());
    }
    expect(real.view).toMatchObject({ status: 'won', turnovers: 2 });
    await expect(title(page)).toHaveText('That game is won');
  });

  test('a half-played table is entered in any order, and the game is followed with slips', async ({
    page,
    table,
  }) => {
    await page.goto('/setup/klondike3');
    const { width, height } = await key(page, 'TH').boundingBox();
    expect([width, height].map(Math.round)).toEqual([44, 44]);
    await place(page, 'Stock').tap();
    await press(page, '21', '4H', 'Just this card', 'KS', '0', 'QC', '9D', '8H', '7C', '2H', '1');
    await page.reload();
    await expect(key(page, '2H')).toBeDisabled();
    await expectAllInView(page);
    await press(page, '7S', '4', '3H', '5', 'AD', 'AS', 'No more', 'Empty');
    await expectAllInView(page);
    await press(page, 'Pile 3: jack of hearts. Pile 3: ten of spades.');
    await expect(page.getByRole('alert')).toContainText('49 of the 52 cards');
    await place(page, 'waste').tap();
    await press(page, '3D');
    await expect(place(page, 'Stock')).toHaveAccessibleName(/21/);

    await press(page, 'Ask the coach');
    await advised(page);
    await expect(page.getByRole('main')).toContainText('This is a best guess');
    await press(page, 'Rules and goal');
    await select(page, 'Passes through the stock').selectOption('3 passes');
    await select(page, 'The pass that you are on').selectOption('Pass 2 of 3');
    await press(page, 'Done');
    await expect(page.getByRole('main').getByText('Pass 2 of 3')).toBeVisible();
    await press(page, 'Correct a card', '3D', '2D');
    await expect(table.face('2D')).toBeVisible();
    await advised(page);
    await table.settled();
    await table.card('2D').tap();
    await expect(title(page)).toHaveText('Which card turned up: top of waste?');
    await press(page, 'I can’t see it');
    expect(await advised(page)).toBe('draw');
    await press(page, 'I played it', 'Waste, card 3 from the top: unknown.', '9C');
    await expect(title(page)).toHaveText('Which card turned up: top of waste?');
    await expectAllInView(page);
    await press(page, 'KD');
    await expect(title(page)).toHaveText('Which card turned up: waste, card 2 from the top?');
    await press(page, 'I can’t see it');
    await advised(page);
    await press(page, 'I did something else', 'Ace of spades to pile 5, on two of hearts');
    await expect(table.face('AS')).toHaveAttribute('data-pile', '5');
    await advised(page);
    await expectAllInView(page);
  });
});

test('the server takes every goal on offer, and counts a goal’s run from move to move', async ({
  page,
  house,
}) => {
  const families = { tripeaks: 'tripeaks', vegas: 'vegas', klondike3: 'klondike' };
  for (const [game, family] of Object.entries(families))
    for (const goal of goalsOf(family))
      await house.post('/tables', { game, goal, table: vectors.numbered[0].deal });

  await page.goto('/setup/tripeaks');
  await cardsAsked(page);
  await page.keyboard.type('4s5dkc7h9s2djc8h3cqd3s23\n');
  await advised(page);
  await press(page, 'Rules and goal');
  await select(page, 'Goal').selectOption('Make a run of 8');
  await page.getByLabel('At least').fill('6');
  await press(page, 'Done');
  await expect(page.getByRole('main')).toContainText(/Make a run of 6.*met your goal in \d+ of/s);
  await page.keyboard.press('4');
  await expect(page.locator('[data-step="2"]')).toBeAttached();
  await page.reload();
  await press(page, 'Rules and goal');
  await expect(page.getByLabel('Run so far')).toHaveValue('1');
});

test('what the first release kept opens whole, and the arrow keys carry on with it', async ({
  page,
  table,
}) => {
  await page.goto('/practice');
  await page.evaluate((text) => (localStorage['jackpeak.tables.v1'] = text), released.stored);
  await page.goto('/setup/klondike3');
  await expect(title(page)).toHaveText('Pile 4: first face-up card');
  await expect(place(page, 'Pile 3')).toHaveAccessibleName(/queen of clubs.*jack of hearts/);
  await expect(place(page, 'Stock')).toHaveAccessibleName(/19/);
  await key(page, '2D').focus();
  for (const pressed of ['ArrowRight', 'ArrowDown', 'Enter']) await page.keyboard.press(pressed);
  await expect(place(page, 'Pile 4')).toHaveAccessibleName(/ten of spades/);
  await page.goto('/setup/vegas');
  await expect(table.face('3S')).toBeVisible();
  await press(page, 'Undo');
  await expect(title(page)).toHaveText('Which card turned up: top of waste?');
});

test('a link that was cut off is refused before any game is given up for it', async ({
  page,
  house,
}) => {
  await house.start({ game: 'vegas', practice: { number: 1 } }, ['draw']);
  const bad = ['deal=JC+5D+4', 'daily=2025-03-', 'daily=9999-01-01', 'number=', 'number=1.5'];
  for (const query of bad) {
    await page.goto(`/practice/vegas?${query}`);
    await expect(page.getByRole('alert').or(page.getByRole('dialog'))).toContainText(
      'The shared deal cannot be opened',
    );
  }
  await page.goto(`/practice/vegas?deal=${vectors.numbered[1].deal}`);
  await expect(page.getByRole('dialog')).toContainText('End your practice game?');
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
  await button(page, 'New table').last().click();
  await key(page, '8S').click();
  await page.reload();
  for (const then of ['Pile 1: first face-up card', 'That game is won']) {
    await button(page, 'Undo').click();
    await expect(title(page)).toHaveText(then);
  }

  await page.goto(shared);
  expect(await dealt(page)).toMatchObject({ cards: 48, bet: 0, practice: { deal: TABLE } });
  expect((await house.get('/me')).balance).toBe(balance);
});
