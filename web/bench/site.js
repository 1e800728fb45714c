// The static site: its bytes, a stored move, how it bears many games, its solver and its hints.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { SITE, SUB_PATH } from '../tests/support/host.js';
import { House, numbered } from '../tests/support/house.js';
import { jackpeak } from '../tests/support/program.js';
import { Table } from '../tests/support/table.js';
import { CODES } from '../tests/support/words.js';
import { followHints } from './hints.js';
import { chooseLanguage, FROM_THE_LOBBY } from './lobby.js';
import { quantile, report } from './report.js';
import { withSites } from './sites.js';

const [FEW, MANY] = [1_000, 10_000];
const STARTS = 15;
const MOVE_GAMES = 12;
const HINTED_GAMES = 10;
const SOLVED = { vegas: 2_000, tripeaks: 2_000 };

async function firstTable(game, code, page, site) {
  // On a slow machine the offline copy would begin in the lobby, and is no part of this figure.
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await chooseLanguage(page, code);
  await page.goto(site.link('/'));
  await FROM_THE_LOBBY[game](page, code);
  await new Table(page).settled(0);
  // The search module is asked for once the table is dealt, and holds nothing up.
  const paths = site.log.map(({ path }) => path).filter((path) => !path.includes('/search'));
  const files = paths.map((path) => path.slice(SUB_PATH.length) || 'index.html');
  reportBytes(`site, ${game}, ${code}: lobby to dealt table`, files, 450);
}

function wholeSite() {
  const isFile = (name) => statSync(join(SITE, name)).isFile();
  const files = readdirSync(SITE, { recursive: true }).filter(isFile);
  // A player gets one language, and Russian is the largest.
  const fetched = files.filter((name) => !/words\.(?!ru\.)/.test(name));
  reportBytes('site: every file, with one language', fetched, 2000);
}

/** The target is for Brotli, as the program's is. Some hosts have only gzip. */
function reportBytes(name, files, target) {
  const contents = files.map((file) => readFileSync(join(SITE, file)));
  const total = (pack) => contents.reduce((sum, bytes) => sum + pack(bytes).length, 0) / 1000;
  report(`${name}, Brotli kB`, [total(brotliCompressSync)], target);
  report(`${name}, gzip kB`, [total(gzipSync)]);
}

/** In the page: resolves with the time at which `selector` first has text. */
function watchFor() {
  window.shown = (selector) =>
    new Promise((resolve) => {
      const look = () =>
        document.querySelector(selector)?.textContent.trim() && resolve(performance.now());
      new MutationObserver(look).observe(document, {
        subtree: true,
        childList: true,
        characterData: true,
      });
    });
  window.started = window.shown('[data-testid=jackpot]');
}

async function startAndHistory(page, site) {
  await page.goto('about:blank');
  await page.goto(site.link('/'));
  return page.evaluate(async () => {
    const start = await window.started;
    await new Promise((resolve) => setTimeout(resolve, 200));
    const [began, listed] = [performance.now(), window.shown('a[href^="#/review/"]')];
    document.querySelector('a[href="#/history"]').click();
    return { Start: start, History: (await listed) - began };
  });
}

async function manyGames(page, few, many) {
  await page.addInitScript(watchFor);
  await few.harness('fill', FEW);
  await many.harness('fill', MANY);
  report(
    `site: a move stored and answered, ms`,
    await many.harness('timeMoves', MOVE_GAMES),
    30,
    0.95,
  );
  for (const tab of page.context().pages()) if (tab !== page) await tab.close();

  for (const site of [few, many]) {
    await startAndHistory(page, site);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  }
  const runs = [];
  for (let run = 0; run < STARTS; run++)
    runs.push([await startAndHistory(page, few), await startAndHistory(page, many)]);
  for (const what of ['Start', 'History']) {
    const [withFew, withMany] = [0, 1].map((at) => runs.map((run) => run[at][what]));
    report(`site: ${what}, ${FEW} games, ms`, withFew);
    report(`site: ${what}, ${MANY} games, ms`, withMany);
    report(`site: ${what}, ratio`, [quantile(withMany, 0.5) / quantile(withFew, 0.5)], 1.5);
  }
}

async function solver(_, site) {
  for (const [game, count] of Object.entries(SOLVED)) {
    const deals = Array.from({ length: count }, (_, at) => numbered(at + 1).join(' '));
    const flags = ['--goal', 'best', '--threads', '1', '--json'];
    const ratios = [];
    for (let run = 0; run < 3; run++) {
      const began = performance.now();
      jackpeak(['solve', game, '-', ...flags], deals.join('\n'));
      const native = performance.now() - began;
      ratios.push((await site.harness('timeSolver', game, deals)) / native);
    }
    report(`site, ${game}: solver against native (aim 1.5)`, ratios);
  }
}

async function hints(page, site) {
  const house = new House(site, page.request);
  await house.post('/players');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const game of ['vegas', 'tripeaks', 'klondike1', 'klondike3']) {
    const times = [];
    for (let number = 1; number <= HINTED_GAMES; number++) {
      const { id } = await house.start({ game, practice: { number } });
      await page.goto('about:blank');
      await page.goto(site.link(`/games/${id}`));
      times.push(...(await followHints(page)));
    }
    report(`site, ${game}: a hint, ms`, times, 100, 0.95);
  }
}

wholeSite();
for (const game of Object.keys(FROM_THE_LOBBY))
  for (const code of CODES) await withSites(1, (...seat) => firstTable(game, code, ...seat));
await withSites(2, manyGames);
await withSites(1, solver);
await withSites(1, hints);
