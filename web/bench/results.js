// How long after a result opens on the site its row of the coach and the best possible is complete.
import { House, shuffle } from '../tests/support/house.js';
import { jackpeak } from '../tests/support/program.js';
import { Table } from '../tests/support/table.js';
import { report } from './report.js';
import { withSites } from './sites.js';

const GAMES = Number(process.env.GAMES ?? 40);

/** In the page: has it learn that its game is over, and resolves with the ms until each part shows. */
function timeResult() {
  return new Promise((resolve) => {
    const began = performance.now();
    let opened;
    function look() {
      const row = document.querySelector('[data-testid=versus]');
      opened ??= row ? performance.now() : undefined;
      if (row && row.ariaBusy !== 'true')
        resolve({ result: performance.now() - opened, end: performance.now() - began });
    }
    new MutationObserver(look).observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
    });
    document.dispatchEvent(new Event('visibilitychange'));
  });
}

async function results(page, site) {
  const house = new House(site, page.request);
  await house.post('/players');
  // With no celebration to hide behind, the result opens as soon as it ever does.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const game of ['vegas', 'tripeaks', 'klondike1', 'klondike3']) {
    const times = [];
    while (times.length < GAMES) {
      const deal = shuffle(await site.nextSeed(), '').join(' ');
      const { moves } = JSON.parse(
        jackpeak(['simulate', game, '-', '--player', 'greedy', '--json'], deal),
      );
      const view = await house.start({ game }, moves.slice(0, 5));
      await page.goto('about:blank');
      await page.goto(site.link(`/games/${view.id}`));
      await new Table(page).settled();
      // Nobody plays a game in less, and by then the page has fetched what a result needs.
      await page.waitForTimeout(500);
      await house.post(`/games/${view.id}/end`);
      times.push(await page.evaluate(timeResult));
    }
    report(
      `site, ${game}: the row after the result, ms`,
      times.map(({ result }) => result),
      300,
      0.95,
    );
    report(
      `site, ${game}: the row after the game's end, ms`,
      times.map(({ end }) => end),
    );
  }
}

await withSites(1, results);
