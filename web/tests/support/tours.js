// Walks through every screen and dialog, in any language.
import { expect } from '@playwright/test';
import { giveUp, makeMistake, MISTAKES, winReal } from '../screens/support.js';
import { draws, EASY_PEAKS, EASY_VEGAS, VEGAS } from './deals.js';
import { MARATHON, winningMoves } from './marathon.js';

/** `say` gives a message's words, and `look` is called with the name of each sight. */
export class Guide {
  constructor({ page, house, table, program }, say, look = () => {}) {
    Object.assign(this, { page, house, table, program, say, look });
  }

  button = (id, within = this.page) =>
    within.getByRole('button', { name: this.say(id), exact: true });

  press = (key) => this.page.keyboard.press(key);

  /** A card's own picture takes no press, but lies exactly where its button does. */
  card = (card) => this.table.face(card);

  async shows(...message) {
    await expect(this.page.getByText(this.say(...message)).first()).toBeAttached();
    await this.look(message.join('-'));
  }

  async visit(path, ...message) {
    await this.page.goto(path);
    await this.shows(...message);
  }

  async dialog(opened, ...message) {
    await opened;
    await expect(this.table.dialog.last()).toContainText(this.say(...message));
    await this.look(message.join('-'));
    await this.press('Escape');
  }

  async endAndShow(...message) {
    await this.house.post(`/games/${this.table.id}/end`);
    await this.page.reload();
    await this.shows(...message);
  }

  /** Asks for all that a table says aloud, and opens each of its dialogs. */
  async aroundTheTable(rules) {
    for (const key of 'rmh') await this.press(key);
    await expect(this.page.getByRole('log')).toContainText(this.say('game-hint-spoken'));
    await this.look('hint');
    await this.dialog(this.press('?'), 'keys-read-table');
    await this.button('game-menu').click();
    await this.dialog(this.button('game-share').click(), 'share-about');
    await this.button('game-menu').click();
    await expect(this.table.dialog).toBeVisible();
    await this.look('menu');
    // A table that has a button for the rules leaves them out of its menu.
    if (!(await this.button('game-rules', this.table.dialog).count())) await this.press('Escape');
    await this.dialog(this.button('game-rules').click(), rules);
  }
}

async function lobby(guide) {
  const { page, house, button } = guide;
  await guide.visit('/statistics', 'stats-empty', 'nothing');
  await guide.visit('/history', 'history-empty');
  await guide.visit('/learn', 'learn-empty');
  await guide.visit('/', 'lobby-klondike');
  await page.locator('button:has(.verb)').click();
  await page.getByRole('radio').last().check();
  await guide.dialog(page.getByRole('combobox').selectOption({ index: 1 }), 'practice-easy-about');
  await winReal(house, { game: 'vegas' });
  await winReal(house, { game: 'tripeaks' });
  await house.start({ game: 'vegas', practice: { number: 1 } }, ['draw']);

  await guide.visit('/', 'lobby-winners');
  await guide.dialog(button('lobby-fair-deals').click(), 'fair-commit');
  await button('screen-settings').click();
  await guide.shows('settings-large-note');
  const language = page.getByRole('button', { name: guide.say('language-title') });
  await guide.dialog(language.click(), 'language-about');
  await guide.dialog(button('save-afresh').click(), 'save-afresh-about');
  const save = await house.request.get(`${house.program.url}/api/v1/me/save`);
  const file = { name: '1', mimeType: 'application/json', buffer: await save.body() };
  await page.locator('[type=file]').setInputFiles(file);
  await guide.shows('save-load-about');

  await guide.visit('/tripeaks', 'welcome-lobby');
  await guide.dialog(button('marathon-name').click(), 'marathon-rule-chain');
  await guide.dialog(button('welcome-scores').click(), 'scores-mine');
  await button('welcome-rules').click();
  for (const step of ['neighbours', 'corner', 'uncover', 'stock', 'runs', 'clock']) {
    await button('rules-next').click();
    await guide.shows(`rules-${step}-text`);
  }
  await guide.visit('/practice/klondike1', 'practice-winnable-about');
  await page.getByText(guide.say('practice-paste')).click();
  await guide.shows('practice-cards');
  await page.goto('/practice/klondike1?number=987');
  await guide.dialog(undefined, 'begun-detail');
  await guide.visit('/games/0', 'cause-no_game');
}

async function records(guide) {
  const { page, house, button } = guide;
  const lost = await giveUp(house, EASY_PEAKS.request);
  const slipped = await makeMistake(house, MISTAKES.withHindsight);
  await winReal(house, { game: 'vegas' });
  await winReal(house, { game: 'tripeaks' });

  await guide.visit('/history', 'history-won');
  await guide.dialog(button('history-receipt').first().click(), 'receipt-by-house');
  await guide.visit('/statistics', 'mistakes-none');
  await page.getByRole('radio', { name: guide.say('mistakes-practice') }).check();
  await guide.shows('mistakes-by-game');
  await guide.visit('/statistics?game=vegas', 'stats-return');
  await guide.shows('coach-tally', 'behind');
  await guide.visit('/ledger', 'ledger-welcome');
  await guide.visit('/leaderboard', 'scores-mine');
  await guide.visit('/account', 'account-data-about');
  await guide.visit(`/review/${lost.id}`, 'slip-lost-win', 'stop');
  await page.getByRole('switch').check();
  await guide.shows('review-stock');
  await button('coach-line').click();
  await guide.shows('coach-line-leave');
  await guide.visit(`/review/${slipped.id}`, 'slip-hindsight');
  await page.getByRole('link', { name: guide.say('slip-puzzle') }).click();
  await guide.shows('puzzle-set');
  await button('puzzle-show').click();
  await guide.shows('puzzle-shown');
  await guide.visit('/learn', 'learn-start');
  await page.goto('/setup/klondike3');
  await page.getByRole('grid').waitFor();
  await page.keyboard.type('4h\nks0\nqc9d8h7c2h1\n7s4\n3h');
  await guide.shows('setup-key', 'alone');
  await page.keyboard.type('5\nadas\n3djhts21\n');
  await page.locator('[data-move]').waitFor();
  await guide.shows('along-follow');
  await button('setup-rules').click();
  const goal = page.getByRole('dialog').getByRole('combobox').last();
  await guide.dialog(goal.selectOption({ index: 6 }), 'goal-title');
}

async function vegas(guide) {
  const { house, table, card, press } = guide;
  await guide.visit('/vegas', 'vegas-play-money');
  await table.open(await house.start(VEGAS));
  await table.click(card('KD'));
  await guide.shows('table-nowhere');
  const letGo = await table.carry(await table.point(card('KD')), await table.point(card('8C')));
  await letGo();
  await guide.shows('cause-does_not_build', 'red');
  await table.click(card('AS'));
  await table.settled(1);
  await guide.aroundTheTable('odds-won');
  await guide.dialog(press('e'), 'vegas-send-up');

  await table.open(await house.start(EASY_VEGAS.request, EASY_VEGAS.moves.slice(0, -1)));
  await table.click(card('KS'));
  await guide.shows('result-replay');

  await table.open(await house.start({ game: 'vegas', bet: 1040 }));
  await press('d');
  await table.settled(1);
  await guide.look('staked');
  await guide.dialog(press('n'), 'game-keep-playing');
  await guide.endAndShow('result-paid');
}

async function klondike(guide) {
  const { house, table, press } = guide;
  await table.open(await house.start({ ...VEGAS, game: 'klondike3' }, draws(7)));
  for (const step of [8, 9]) await press('d').then(() => table.settled(step));
  await guide.aroundTheTable('rules-points-about');

  await table.open(await house.start({ game: 'klondike1' }, ['draw']));
  await guide.look('real');
  await guide.dialog(press('u'), 'klondike-undo-anyway');
  await guide.endAndShow('coach-measure');

  const { seed, moves } = await house.winnableSeed('klondike1');
  await table.open(await house.start({ game: 'klondike1', client_seed: seed }, moves.slice(0, -1)));
  await table.click(guide.card(moves.at(-1).slice(0, 2)));
  await guide.shows('result-new-best');
}

async function tripeaks(guide) {
  const { house, table, program, button, press } = guide;
  await table.open(await house.start({ ...EASY_PEAKS.request, seconds: 3600 }));
  await press('a');
  await table.settled(1);
  await table.click(guide.card('9C'));
  await guide.shows('cause-not_neighbour');
  await guide.aroundTheTable('rules-clear');
  await guide.dialog(button('peaks-exit').click(), 'peaks-practice-ends');
  await button('peaks-pause').click();
  await guide.shows('game-paused');
  await guide.endAndShow('result-longest-run');

  await table.open(await house.start({ game: 'tripeaks', seconds: 3600 }));
  await guide.look('real');
  await guide.dialog(press('h'), 'peaks-hint-take');

  const daily = await giveUp(house, { game: 'tripeaks', practice: { daily: '2025-03-07' } });
  await guide.visit(`/review/${daily.id}`, 'coach-line');
  await guide.dialog(button('coach-line').click(), 'coach-line-agree');
  await table.open(daily);
  await guide.shows('daily-try-again');
  await guide.dialog(button('game-share', table.dialog).click(), 'daily-share-about');
  await table.open(await house.start({ game: 'vegas', practice: { daily: '2025-03-07' } }));
  await guide.shows('daily-goals');
  await guide.dialog(guide.page.getByTitle(guide.say('daily-goals')).click(), 'daily-stars-about');
  await guide.dialog(press('h'), 'daily-hint-cost');
  await guide.visit('/daily?date=2025-03-07', 'cause-just_win');
  await table.open(daily);
  await program.kill();
  await guide.shows('ui-out-of-touch');
}

async function marathon(guide) {
  const { house, table, program } = guide;
  const seed = await program.nextSeed();
  const first = await house.start(MARATHON);
  await table.open(await house.play(first, winningMoves(first, seed)));
  await guide.shows('marathon-stock-bonus');
  await guide.visit('/', 'marathon-resume');
  await table.open(await house.start(MARATHON));
  await guide.shows('marathon-board');
  await guide.dialog(guide.button('game-rules').click(), 'marathon-rule-chain');
  await guide.endAndShow('marathon-new-best');
}

async function accounts(guide) {
  const { house, button } = guide;
  await winReal(house, { game: 'tripeaks' });
  await guide.visit('/leaderboard', 'name-guest');
  await guide.visit('/account', 'account-choose');
  await house.post('/me/account', { name: 'Зоя', password: 'correct horse' });
  await guide.visit('/account', 'account-yours-about');
  await guide.dialog(button('account-change-name').click(), 'account-new-name-note');
  await guide.dialog(button('account-change-password').click(), 'account-new-password');
  await guide.dialog(button('account-add-device').click(), 'account-link');
  await guide.dialog(button('account-delete').click(), 'account-delete-confirm');
  await button('account-sign-out').click();
  await guide.shows('account-signed-out');
}

/** Each with the command that starts its program. */
export const TOURS = [
  ...[lobby, records, vegas, klondike, tripeaks, marathon].map((walk) => ({
    walk,
    command: 'play',
  })),
  { walk: accounts, command: 'serve' },
];
