// Counts the controls and words on each main screen, and keeps a picture of it in target/screens.
// It knows only addresses and the API, so `JACKPEAK_BIN` may name an earlier release.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { shellOptions } from '../tests/support/chromium.js';
import { House, solve } from '../tests/support/house.js';
import { Program } from '../tests/support/program.js';
import { rows } from './report.js';

const SIZES = { phone: { width: 360, height: 740 }, desktop: { width: 1440, height: 900 } };
const PICTURES = process.env.PICTURES ?? join(import.meta.dirname, '../../target/screens');

/** In the page: what is drawn, above the fold or below it. The cards are neither controls nor words. */
function count() {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const isDrawn = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest('.sr-only, [data-card], [data-pile]');
  const controls = [...root.querySelectorAll('a[href], button, summary, select, textarea, input')]
    .map((it) => it.closest('label') ?? it)
    .filter((it) => isDrawn(it) && !it.closest('[role=application]'));
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  let words = 0;
  while (texts.nextNode())
    if (isDrawn(texts.currentNode.parentElement))
      words += texts.currentNode.data.split(/\s+/).filter((it) => /[\p{L}\d]/u.test(it)).length;
  return { controls: controls.length, words };
}

async function tour(page, house, size) {
  async function look(name, path, open) {
    await page.goto(path);
    await page.waitForTimeout(1200);
    await open?.().then(() => page.waitForTimeout(600));
    await page.screenshot({ path: join(PICTURES, `${size}-${name.replaceAll(' ', '-')}.png`) });
    for (const [what, number] of Object.entries(await page.evaluate(count)))
      for (const row of [name, 'in all']) {
        const figures = (rows[row] ??= {});
        figures[`${size} ${what}`] = (figures[`${size} ${what}`] ?? 0) + number;
      }
  }
  const press = (name) => () => page.getByRole('button', { name, exact: true }).first().click();
  const atTable = (name, { id }) => look(name, `/games/${id}`);

  await house.post('/players');
  await look('lobby', '/');
  await look('settings', '/', press('Settings'));
  await look('welcome', '/tripeaks');
  await look('practice', '/practice');
  await look('empty vegas', '/vegas');
  let lost;
  for (const game of ['tripeaks', 'vegas', 'klondike1']) {
    const practice = { game, practice: { number: 1 } };
    await atTable(`${game} practice table`, await house.start(practice, ['draw']));
    lost = await house.start({ game, client_seed: 'lost' }, ['draw']);
    await atTable(`${game} table`, lost);
    await atTable(`${game} loss`, await house.post(`/games/${lost.id}/end`));
    // The last move is made on the page, so that the result is the one that a winner sees.
    const { seed, moves } = await house.winnableSeed(game);
    const nearly = await house.start({ game, client_seed: seed }, moves.slice(0, -1));
    const last = page.locator(`[data-card="${moves.at(-1).slice(0, 2)}"]`);
    await look(`${game} win`, `/games/${nearly.id}`, async () => {
      await last.click({ force: true });
      await page.getByRole('dialog').waitFor();
    });
  }
  const daily = { game: 'tripeaks', practice: { daily: '2026-12-25' } };
  for (const game of ['vegas', 'klondike1'])
    await atTable(`${game} daily table`, await house.start({ ...daily, game }, ['draw']));
  const given = await house.start(daily, ['draw']);
  await atTable('tripeaks daily table', given);
  await atTable('daily loss', await house.post(`/games/${given.id}/end`));
  const [{ moves }] = solve('tripeaks', [given.practice.deal.split(' ')]);
  await atTable('daily win', await house.start(daily, moves));
  await look('review', `/review/${lost.id}`);
  for (const name of ['statistics', 'history', 'leaderboard', 'learn'])
    await look(name, `/${name}`);
}

const browser = await chromium.launch(shellOptions);
try {
  for (const [size, viewport] of Object.entries(SIZES)) {
    const program = await new Program().start();
    const page = await browser.newPage({ viewport, baseURL: program.url, reducedMotion: 'reduce' });
    await tour(page, new House(program, page.request), size).finally(() => program.remove());
  }
} finally {
  await browser.close();
}
