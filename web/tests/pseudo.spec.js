// The pseudo-language has no plain Latin letter, so any that shows has bypassed the catalogue.
import { pseudo } from '../src/text/pseudo.ts';
import { giveUp, makeMistake, MISTAKES, winReal } from './screens/support.js';
import { draws, EASY_PEAKS, EASY_VEGAS, VEGAS } from './support/deals.js';
import { test as base, expect } from './support/fixtures.js';

/** Runs in the page. Reports each text with a Latin word in it, however briefly it is there. */
function watchWords() {
  const SPOKEN = ['aria-label', 'aria-description', 'aria-roledescription', 'aria-valuetext'];
  const attributes = [...SPOKEN, 'title', 'placeholder', 'alt'];
  const CARD = /\b[A2-9TJQK][CDHS]\b/g;
  const check = (text) => /[a-z]{2}/i.test(text?.replace(CARD, '') ?? '') && window.bypassed(text);
  function look(node) {
    const element = node instanceof Element ? node : node.parentElement;
    if (element?.closest('noscript, [translate=no]')) return;
    if (node instanceof Text) check(node.data);
    if (node instanceof Element) for (const name of attributes) check(node.getAttribute(name));
    node.childNodes.forEach(look);
  }
  addEventListener('DOMContentLoaded', () => {
    const unwritten = 'Jackpeak';
    const changes = { subtree: true, childList: true, characterData: true };
    function lookAgain() {
      look(document.body);
      if (document.title !== unwritten) check(document.title);
    }
    new MutationObserver(lookAgain).observe(document, { ...changes, attributeFilter: attributes });
    lookAgain();
  });
}

const test = base.extend({
  /** The texts that have bypassed the catalogue. Any that are left at the end fail the test. */
  bypassed: [
    async ({ context, page }, use) => {
      const found = new Set();
      await context.exposeFunction('bypassed', (text) => void found.add(text));
      await context.addInitScript(watchWords);
      await use(found);
      await page.evaluate(() => window.bypassed(''));
      expect([...found].filter(Boolean)).toEqual([]);
    },
    { auto: true },
  ],
});
test.use({ locale: 'en-XA' });

const button = (within, name) => within.getByRole('button', { name: pseudo(name), exact: true });
const shows = (page, words) => expect(page.getByText(pseudo(words)).first()).toBeAttached();

async function visit(page, path, words) {
  await page.goto(path);
  await shows(page, words);
}

async function openAndClose(page, open, words) {
  await open();
  await expect(page.getByRole('dialog').last()).toContainText(pseudo(words));
  await page.keyboard.press('Escape');
}

test('a word from outside the catalogue is noticed', async ({ page, bypassed }) => {
  await visit(page, '/nowhere', 'There is no such page');
  await page.getByRole('heading').evaluate((it) => (it.ariaLabel = 'Loose label'));
  await page.getByRole('heading').evaluate((it) => it.append('Loose text'));
  await expect.poll(() => [...bypassed]).toEqual(['Loose label', 'Loose text']);
  bypassed.clear();
});

test('the screens and their dialogs', async ({ page, house }) => {
  await visit(page, '/statistics', 'No finished games yet');
  await visit(page, '/history', 'Play one');
  const lost = await giveUp(house, EASY_PEAKS.request);
  const slipped = await makeMistake(house, MISTAKES.withHindsight);
  await winReal(house, { game: 'vegas' });
  await winReal(house, { game: 'tripeaks' });
  await house.start({ game: 'vegas', practice: { number: 1 } }, ['draw']);

  await visit(page, '/', 'Jackpot winners');
  await openAndClose(page, () => button(page, 'Fair deals').click(), 'The house commits');
  await button(page, 'Settings').click();
  await openAndClose(page, () => button(page, 'Start afresh').click(), 'erased for good');
  const save = await house.request.get(`${house.program.url}/api/v1/me/save`);
  const file = { name: '1', mimeType: 'application/json', buffer: await save.body() };
  await page.locator('[type=file]').setInputFiles(file);
  await shows(page, 'In the file');

  await visit(page, '/tripeaks', 'Lobby');
  await openAndClose(page, () => button(page, 'Scores').click(), 'Your best');
  await button(page, 'Rules').click();
  for (let turned = 0; turned < 6; turned++) await button(page, 'Next page').click();
  await shows(page, 'Beat the clock');

  await visit(page, '/practice', 'Streak');
  await openAndClose(page, () => button(page, 'Play today’s').click(), 'is under way');
  await visit(page, '/history', 'Won');
  await openAndClose(page, () => button(page, 'Receipt').first().click(), 'Checked by the house');
  await visit(page, '/statistics', 'Break-even');
  await shows(page, 'Mistakes in each game');
  await visit(page, '/ledger', 'Opening balance');
  await visit(page, '/leaderboard', 'Your best');
  await visit(page, '/account', 'Your data');
  await visit(page, `/review/${lost.id}`, 'lost the win');
  await page.getByRole('switch').check();
  await shows(page, 'Stock, next first');
  await visit(page, `/review/${slipped.id}`, 'With hindsight');
  await page.getByRole('link', { name: pseudo('Try it as a puzzle') }).click();
  await button(page, 'Show me').click();
  await shows(page, 'Now play it');
  await visit(page, '/learn', 'Solve one');
  await visit(page, '/setup/vegas', 'Pick a card');
  await page.keyboard.type('jc4c4h9c7h8stc');
  await button(page, 'Ask the coach').click();
  await shows(page, 'The coach’s move');
  await visit(page, '/games/0', 'You have no such game');
});

/** Asks for all that a table says aloud, and opens each of its dialogs. */
async function tour(page, table, odds) {
  const said = page.getByRole('log');
  await page.keyboard.press('r');
  await page.keyboard.press('m');
  await page.keyboard.press('h');
  await shows(page, 'From here');
  await expect(said).toContainText(pseudo('Hint'));
  await openAndClose(page, () => page.keyboard.press('?'), 'Read out the table');
  await openAndClose(page, () => button(page, 'Share').click(), 'same cards');
  await button(page, 'Menu').click();
  await openAndClose(page, () => button(table.dialog, 'Rules').click(), odds);
}

const card = (page, name) => page.getByRole('application').getByLabel(pseudo(name));

test('the Vegas table', async ({ page, house, table }) => {
  await visit(page, '/vegas', 'New Game');
  await table.open(await house.start(VEGAS));
  await table.click(card(page, 'king of diamonds'));
  await shows(page, 'nowhere to go');
  const [from, to] = [card(page, 'king of diamonds'), card(page, 'eight of clubs')];
  const letGo = await table.carry(await table.point(from), await table.point(to));
  await letGo();
  await shows(page, 'takes only a red');
  await table.click(card(page, 'ace of spades'));
  await table.settled(1);
  await tour(page, table, 'Games won');
  await openAndClose(page, () => page.keyboard.press('e'), 'can still go up');

  await table.open(await house.start(EASY_VEGAS.request, EASY_VEGAS.moves.slice(0, -1)));
  await table.click(card(page, 'king of spades'));
  await shows(page, 'Practice never touches');

  await table.open(await house.start({ game: 'vegas' }));
  await page.keyboard.press('d');
  await table.settled(1);
  await openAndClose(page, () => page.keyboard.press('n'), 'Keep playing');
  await house.post(`/games/${table.id}/end`);
  await page.reload();
  await shows(page, 'The pay is right');
});

test('the Klondike table', async ({ page, house, table }) => {
  await table.open(await house.start({ ...VEGAS, game: 'klondike3' }, draws(7)));
  for (const step of [8, 9]) await page.keyboard.press('d').then(() => table.settled(step));
  await tour(page, table, 'simple play won');

  await table.open(await house.start({ game: 'klondike1' }, ['draw']));
  await openAndClose(page, () => page.keyboard.press('u'), 'Undo anyway');
  await house.post(`/games/${table.id}/end`);
  await page.reload();
  await shows(page, 'Passes through the stock');
});

test('the TriPeaks table, and losing touch', async ({ page, house, table, program }) => {
  await table.open(await house.start({ ...EASY_PEAKS.request, seconds: 300 }));
  await page.keyboard.press('a');
  await table.settled(1);
  await table.click(card(page, 'nine of clubs'));
  await shows(page, 'is not one rank above');
  await tour(page, table, 'Clear the three peaks');
  await openAndClose(page, () => button(page, 'Exit').click(), 'will end');
  await button(page, 'Pause').click();
  await shows(page, 'Paused');
  await house.post(`/games/${table.id}/end`);
  await page.reload();
  await shows(page, 'Longest run');

  const daily = await giveUp(house, { game: 'tripeaks', practice: { daily: '2025-03-07' } });
  await table.open(daily);
  await shows(page, 'The day is still open');
  await openAndClose(page, () => button(table.dialog, 'Share').click(), 'gives no card away');
  await program.kill();
  await shows(page, 'cannot be reached');
});

test.describe('in a shared house', () => {
  test.use({ command: 'serve' });

  test('accounts and the boards', async ({ page, house }) => {
    await winReal(house, { game: 'tripeaks' });
    await visit(page, '/leaderboard', 'A guest');
    await visit(page, '/account', 'Choose a name');
    await house.post('/me/account', { name: 'Зоя', password: 'correct horse' });
    await visit(page, '/account', 'Signed in as');
    await openAndClose(page, () => button(page, 'Delete my data').click(), 'for good');
    await button(page, 'Sign out').click();
    await shows(page, 'You have signed out');
  });
});
