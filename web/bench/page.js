// What a player waits for: bytes, the first motion after a click, a drag's longest task, start-up
// and memory. docs/benchmarks.md gives the method.
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { launchOptions } from '../tests/support/chromium.js';
import { winnableGame } from '../tests/support/deals.js';
import { House } from '../tests/support/house.js';
import { BIN, Program } from '../tests/support/program.js';
import { Table } from '../tests/support/table.js';
import { CODES } from '../tests/support/words.js';
import { chooseLanguage, FROM_THE_LOBBY } from './lobby.js';
import { report } from './report.js';

const STARTS = 20;
const MOVES = 50;
const CPU_SLOWDOWN = 4;
const LATENCY_MS = 200;
const PRESS_MS = 80;

async function withProgram(measure) {
  const program = new Program();
  try {
    return await measure(program);
  } finally {
    await program.remove();
  }
}

/** A new program, and a browser with an empty cache. */
const withPage = (browser, measure) =>
  withProgram(async (program) => {
    const { url } = await program.start();
    const page = await browser.newPage({ baseURL: url, viewport: { width: 1280, height: 720 } });
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Network.enable');
    try {
      return await measure({ program, page, cdp, table: new Table(page) });
    } finally {
      await page.close();
    }
  });

async function timeToAnswer(program) {
  const began = performance.now();
  await (await fetch(`${(await program.start()).url}/api/v1/me`)).json();
  const ms = performance.now() - began;
  await program.kill();
  return ms;
}

async function startUp() {
  const runs = [];
  // The first run is thrown away: it warms this script's HTTP client.
  for (let run = 0; run <= STARTS; run++) {
    runs.push(
      await withProgram(async (program) => [
        await timeToAnswer(program),
        await timeToAnswer(program),
      ]),
    );
  }
  report(
    'First start to first answer, ms',
    runs.slice(1).map(([first]) => first),
    100,
    0.95,
  );
  report(
    'Later start to first answer, ms',
    runs.slice(1).map(([, later]) => later),
    100,
    0.95,
  );
}

async function firstTable(game, code, { program, page, cdp, table }) {
  let bytes = 0;
  cdp.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
  await chooseLanguage(page, code);
  await page.goto('/');
  await FROM_THE_LOBBY[game](page, code);
  await table.settled(0);
  // Whatever the page fetches ahead counts too.
  await sleep(3000);
  report(`${game}, ${code}: lobby to dealt table, kB`, [bytes / 1000], 350);
  const kibibytes = execFileSync('ps', ['-o', 'rss=', '-p', String(program.child.pid)]);
  report(`${game}: program idle at that table, MB`, [Number(kibibytes) * 0.001024], 30);
}

/** In the page: the time from each release of the button until a card is in motion. */
function watchForMotion() {
  window.delays = [];
  const ofCard = ({ transitionProperty, effect }) =>
    transitionProperty === 'transform' && effect.target.closest('[data-pile]');
  async function measure({ timeStamp }) {
    let motion;
    while (!motion) {
      await new Promise(requestAnimationFrame);
      motion = document.getAnimations().find(ofCard);
    }
    // This runs once that frame has been painted. The compositor sets the start time as it draws.
    const painted = await scheduler.postTask(() => performance.now(), {
      priority: 'user-blocking',
    });
    const started = await motion.ready.then(
      () => motion.startTime,
      () => performance.now(),
    );
    window.delays.push(Math.max(painted, started ?? performance.now()) - timeStamp);
  }
  addEventListener('pointerup', measure, true);
}

/** The longest task on the page's main thread from picking a card up to putting it down. */
async function longestTaskOfDrag(browser, { page, table }, card, pile) {
  const [from, to] = [await table.point(table.card(card)), await table.point(table.pile(pile))];
  await page.mouse.move(from.x, from.y);
  await browser.startTracing(page, {
    categories: ['disabled-by-default-devtools.timeline', '__metadata'],
  });
  await page.mouse.down();
  await page.mouse.move((from.x + to.x) / 2, 600, { steps: 15 });
  await page.mouse.move(to.x, to.y, { steps: 15 });
  await page.mouse.up();
  await sleep(LATENCY_MS / 2);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const main = traceEvents
    .filter(({ args }) => args?.name === 'CrRendererMain')
    .map(({ pid, tid }) => `${pid} ${tid}`);
  const tasks = traceEvents.filter(
    ({ name, pid, tid, dur }) => name === 'RunTask' && dur && main.includes(`${pid} ${tid}`),
  );
  if (!tasks.length) throw new Error('The trace has no tasks.');
  return Math.max(...tasks.map(({ dur }) => dur)) / 1000;
}

/** As a person clicks: the pointer arrives, and the button is down for a moment. */
async function click({ page, table }, move) {
  const { x, y } = await table.point(table.clicked(move));
  await page.mouse.click(x, y, { delay: PRESS_MS });
}

async function slowPlay(browser, game, seat) {
  const { program, page, cdp, table } = seat;
  const { view, moves } = await winnableGame(new House(program, page.request), game);
  await table.open(view);
  await page.evaluate(watchForMotion);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await cdp.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: LATENCY_MS,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });

  const [clicks, drags] = [[], []];
  for (const [step, move] of moves.slice(0, -1).slice(0, MOVES).entries()) {
    const dragged = /^(..)-(\d)$/.exec(move);
    if (dragged) drags.push(await longestTaskOfDrag(browser, seat, dragged[1], dragged[2]));
    else await click(seat, move);
    // Polling for the answer would itself slow the page down.
    await sleep(3 * LATENCY_MS);
    await table.settled(step + 1);
    await table.still();
    const delays = await page.evaluate(() => window.delays.splice(0));
    if (!dragged && !delays.length) throw new Error(`No card moved for ${move}.`);
    if (!dragged) clicks.push(delays.at(-1));
  }
  report(`${game}: click to motion, ms`, clicks, 50, 0.95);
  if (game === 'vegas') report('vegas: longest task of each drag, ms', drags, 50);
}

await startUp();
const browser = await chromium.launch(launchOptions);
try {
  for (const game of ['vegas', 'tripeaks']) {
    for (const code of CODES) await withPage(browser, (seat) => firstTable(game, code, seat));
    await withPage(browser, (seat) => slowPlay(browser, game, seat));
  }
  console.log(`${BIN}, Chromium ${browser.version()}`);
} finally {
  await browser.close();
}
