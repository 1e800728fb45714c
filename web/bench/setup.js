// How many taps it takes to set up a table. It drives the page's own entry logic, with no browser.
import { deepStrictEqual } from 'node:assert';
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { playedTables } from './half-played.js';
import { quantile, rows } from './report.js';

/** Half of the first release's mean. */
const TARGETS = { tripeaks: 14.58, vegas: 21.79, klondike1: 29.16, klondike3: 27.68 };
const NEW_KLONDIKE = 15;

const tapper = join(import.meta.dirname, '../tests/unit/support/tapper.ts');
const { describe, enter, isCovered } = (await runnerImport(tapper, { configFile: false })).module;

async function count(name, share, targets) {
  const games = await playedTables({ games: Object.keys(targets), count: 200, share, isCovered });
  for (const [game, tables] of Object.entries(games)) {
    const all = tables.map((table) => {
      const { entry, taps } = enter(table);
      deepStrictEqual(describe(entry), table);
      return taps;
    });
    const [mean, target] = [all.reduce((a, b) => a + b) / all.length, targets[game]];
    const figures = { n: all.length, mean, median: quantile(all, 0.5), worst: quantile(all, 1) };
    rows[`${name} ${game}, taps`] = { ...figures, target, met: mean <= target };
  }
}

await count('half-played', 0.5, TARGETS);
await count('new', 0, { klondike3: NEW_KLONDIKE });
