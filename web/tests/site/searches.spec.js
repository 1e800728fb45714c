// The published search module, in Node, against the same searches compiled for this machine.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { TARGET } from '../support/host.js';
import { numbered } from '../support/house.js';
import { BIN, Program } from '../support/program.js';

/** Hints are followed, and then blind draws give a review slips to judge. The others' cost more than Vegas'. */
const PLAY = {
  vegas: { deals: 40, hints: 8, draws: 6 },
  tripeaks: { deals: 40, hints: 1, draws: 3 },
  klondike1: { deals: 3, hints: 4, draws: 26 },
  klondike3: { deals: 3, hints: 4, draws: 10 },
};
/** So many deals of each game have their best line compared. */
const BEST_LINES = 6;
/** And so many their advice for a goal. */
const FOR_A_GOAL = 2;
const GOAL = { code: 'win_in_moves', args: { most: 120 } };
/** Before the table of dailies, and an easy, a medium and a hard one after it. */
const DAYS = [20_801, 20_802, 20_803, 24_106, 24_109, 24_111];
/** The days whose first deals are too hard to settle on the spot. */
const HARD_DAYS = [10_848, 20_704];

const NATIVE = join(dirname(BIN), 'examples/search');
const read = (path) => readFileSync(join(TARGET, path));

async function load(game) {
  const module = await import(
    `data:text/javascript;base64,${btoa(read('wasm/modules/search.js'))}`
  );
  module.initSync({ module: read('wasm/modules/search_bg.wasm') });
  module.supply_network(game, read(`../crates/coach/weights/${game}.bin`));
  return module.search;
}

/** It only moves the cards: a hint is asked of a table's text. */
let program;
test.beforeAll(async () => (program = await new Program().start()));
test.afterAll(() => program.remove());

async function tableAfter(game, table, move) {
  const body = JSON.stringify({ game, table, move });
  return (await (await fetch(`${program.url}/api/v1/tables`, { method: 'POST', body })).json())
    .text;
}

/** A numbered deal with no move made, as a search takes it. */
async function dealt(game, number) {
  return { game, table: await tableAfter(game, numbered(number).join(' ')), line: [] };
}

for (const [game, { deals, hints, draws }] of Object.entries(PLAY)) {
  test(`${game}: hints, best lines, reviews and daily deals are the same in WebAssembly as natively`, async () => {
    const search = await load(game);
    const [asked, found] = [[], []];
    const ask = (name, job) => {
      asked.push(`${name} ${JSON.stringify(job)}`);
      found.push(search(name, JSON.stringify(job)));
      return JSON.parse(found.at(-1));
    };

    let [slips, wins] = [0, 0];
    for (let number = 1; number <= deals; number++) {
      const played = await dealt(game, number);
      let { table } = played;
      const hint = () => ask('hint', [0, { table: { game, table }, tally: 0 }]).move;
      for (let step = 0; step < hints + draws; step++) {
        const move = step < hints ? hint() : 'draw';
        played.line.push(move);
        table = await tableAfter(game, table, move);
      }
      hint();
      if (number <= FOR_A_GOAL)
        ask('table_hint', { table: { game, table }, aim: GOAL, progress: {} });
      slips += ask('review', { id: 'game', played, ran_out: false }).slips.length;
    }
    for (let number = 1; number <= BEST_LINES; number++) {
      const played = await dealt(game, number);
      const { verdict } = ask('solution', { step: 0, played, aim: 'Line', frugal: true });
      wins += Number(verdict === 'winnable');
    }
    expect(wins).toBeGreaterThan(0);
    for (const day of [...DAYS, ...(game === 'klondike3' ? HARD_DAYS : [])])
      expect(ask('daily', { game, day })).not.toBeNull();
    expect(slips).toBeGreaterThan(deals / 2);

    const options = { input: asked.join('\n'), encoding: 'utf8', maxBuffer: Infinity };
    const native = execFileSync(NATIVE, options).split('\n');
    expect(asked.filter((_, at) => native[at] !== found[at])).toEqual([]);
  });
}

test('the house’s modules hold no search, and no module a network or the dailies', () => {
  const module = (name) => read(`wasm/modules/${name}_bg.wasm`);
  const [house, search] = [Buffer.concat([module('play'), module('extras')]), module('search')];
  // A panic's location names its source file.
  const crates = ['crates/solver/src', 'crates/coach/src/engine'];
  expect(crates.filter((name) => search.includes(name))).toEqual(crates);
  expect(crates.filter((name) => house.includes(name))).toEqual([]);
  const dailies = read('../crates/app/dailies/2027.tsv').subarray(0, 64);
  expect([house.includes(dailies), search.includes(dailies)]).toEqual([false, false]);
  for (const game of ['vegas', 'tripeaks', 'klondike1', 'klondike3']) {
    const weights = read(`../crates/coach/weights/${game}.bin`).subarray(0, 64);
    expect([house.includes(weights), search.includes(weights)]).toEqual([false, false]);
  }
});
