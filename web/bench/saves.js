// Checking, loading and saving many games on the site. Linux only. `cargo bench --bench saves`
// writes the files.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Profile } from '../tests/support/profile.js';
import { Site } from '../tests/support/site.js';
import { report } from './report.js';

const FILES = join(import.meta.dirname, '../../target/tmp');
const MOST_MB = 250;
const STEPS = [
  ['check', 'POST', '/me/save/check'],
  ['load', 'POST', '/me/save'],
  ['save', 'GET', '/me/save'],
];

/** The memory that a process holds and could not give back: all but the files that it has mapped. */
function megabytes(id) {
  try {
    const status = readFileSync(`/proc/${id}/status`, 'utf8');
    const sizes = [...status.matchAll(/Rss(?:Anon|Shmem):\s+(\d+)/g)];
    return sizes.reduce((sum, [, kB]) => sum + (kB * 1024) / 1e6, 0);
  } catch {
    // A helper process has ended.
    return 0;
  }
}

/** Each step has a browser just started, so that it is not charged for the step before. */
async function measure(profile, site, games, [name, method, path]) {
  const page = await profile.start();
  await page.goto(`${site.origin}/harness/`);
  await page.evaluate(() => document.body.insertAdjacentHTML('beforeend', '<input type="file">'));
  await page.locator('input').setInputFiles(join(FILES, `save-${games}-3.json`));
  const ask = (...question) => page.evaluate((it) => window.harness.askWithFile(...it), question);
  await ask('GET', '/me');

  const cdp = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await cdp.send('SystemInfo.getProcessInfo');
  const held = () => processInfo.map(({ id }) => megabytes(id));
  const [atRest, began, samples] = [held(), performance.now(), []];
  const watch = setInterval(() => samples.push(held()), 50);
  await ask(method, path).finally(() => clearInterval(watch));
  const seconds = (performance.now() - began) / 1000;

  const growth = samples.map((sample) => sample.map((now, at) => now - atRest[at]));
  const peaks = processInfo.map((_, at) => Math.max(...growth.map((sample) => sample[at])));
  const renderers = peaks.map((peak, at) => (processInfo[at].type === 'renderer' ? peak : -1));
  const tab = renderers.indexOf(Math.max(...renderers));
  const allGrowth = Math.max(...growth.map((sample) => sample.reduce((sum, it) => sum + it)));
  const title = `site: ${name} ${games} games`;
  report(`${title}, s`, [seconds]);
  report(`${title}, MB of the tab`, [atRest[tab] + peaks[tab]]);
  report(`${title}, MB with all that the browser adds`, [atRest[tab] + allGrowth], MOST_MB);
  await profile.quit();
}

for (const games of [10_000, 100_000]) {
  const [profile, site] = [new Profile(), await new Site().start()];
  try {
    for (const step of STEPS) await measure(profile, site, games, step);
  } finally {
    await profile.remove();
    await site.stop();
  }
}
