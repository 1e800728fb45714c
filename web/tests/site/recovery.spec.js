// The browser's storage fails, hangs or is erased.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stakedWithAce } from '../support/deals.js';
import { Table } from '../support/table.js';
import { WebKitAtHost } from '../support/webkit.js';
import { button, expect, expectAccessible, link, test } from './support.js';

const alert = (page) => page.getByRole('alert').filter({ hasText: 'reach your games' });
const erased = (page) => page.getByRole('dialog', { name: 'Your games were erased' });
const balance = (page) => page.getByRole('link', { name: /^Balance/ });

/** In a worker: what Safari's does once the storage process has gone. */
function cutOff() {
  const fail = (name) => () => {
    throw new DOMException('Connection to Indexed Database server lost.', name);
  };
  IDBDatabase.prototype.transaction = fail('InvalidStateError');
  IDBFactory.prototype.open = fail('UnknownError');
}

/** A transaction that does not end holds up every other, with no error, until `window.released`. */
async function hangStorage(page) {
  await page.evaluate(async () => {
    const opening = indexedDB.open('jackpeak');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const games = opening.result.transaction('games', 'readwrite').objectStore('games');
    const hold = () => window.released || (games.count().onsuccess = hold);
    await new Promise((resolve) => (games.count().onsuccess = () => resolve(hold())));
  });
}

test.describe('under a table', () => {
  test.use({ serviceWorkers: 'block', expectedErrors: /Indexed Database|storage|aborted/i });

  test('storage that cuts off the page and all its workers is found again, with no move lost', async ({
    page,
    site,
    house,
    table,
  }) => {
    const game = await house.start({ game: 'vegas', bet: 104 }, ['draw']);
    site.rewrite = (path, bytes) =>
      path.includes('house.worker') ? `if (name === 'cut off') (${cutOff})();${bytes}` : bytes;
    await table.open(game);
    for (const worker of page.workers()) await worker.evaluate(cutOff);
    await page.evaluate(() => {
      window.Worker = class extends Worker {
        constructor(script) {
          super(script, { name: 'cut off' });
        }
      };
    });

    await table.make('draw');
    await table.make('draw');
    await table.settled(3);
    expect((await house.get(`/games/${game.id}`)).step).toBe(3);
    await expect(page.locator('[data-notice]')).toHaveCount(0);
  });

  test('storage that does not answer is named, and the move that was shown is then kept', async ({
    page,
    house,
    table,
  }) => {
    const { view, ace } = await stakedWithAce(house);
    await table.open(view);
    await hangStorage(page);
    await table.make(`${ace}-F`);
    await expect(alert(page)).toBeVisible();
    await expect(table.face(ace)).toHaveAttribute('data-pile', ace[1]);

    await page.evaluate(() => (window.released = true));
    await table.settled(1);
    await expect(alert(page)).toBeHidden();
    expect((await house.get(`/games/${view.id}`)).last_move).toBe(`${ace}-F`);
  });

  test('a hang pauses a countdown, and the move that was shown is made on resuming @long', async ({
    page,
    house,
    table,
  }) => {
    await table.open(await house.start({ game: 'tripeaks', seconds: 3600 }));
    await hangStorage(page);
    await table.make('draw');
    await expect(alert(page)).toBeVisible();
    await page.evaluate(() => (window.released = true));
    await expect(alert(page)).toBeHidden();
    await table.button('Resume').click();
    await table.settled(1);
  });

  test('a transaction that outlasts the deadline, but keeps answering, is left to finish @long', async ({
    page,
    house,
    table,
  }) => {
    await table.open(await house.start({ game: 'vegas', bet: 104 }));
    for (const worker of page.workers())
      await worker.evaluate(() => {
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (...row) {
          const until = Date.now() + 8_000;
          const busy = () => Date.now() < until && (this.count().onsuccess = busy);
          busy();
          return put.apply(this, row);
        };
      });
    await table.play(['draw']);
    await expect(page.locator('iframe')).toHaveCount(0);
  });
});

test('in WebKit, with the site stored, play goes on after its network process has ended @long', async () => {
  const webKit = await new WebKitAtHost().start();
  const until = (...job) =>
    expect.poll(() => webKit.evaluate(...job), { timeout: 90_000 }).toBe(true);
  const shows = (selector) => until((it) => !!document.querySelector(it), selector);
  const press = async (selector) => {
    await shows(selector);
    await webKit.evaluate((it) => document.querySelector(it).click(), selector);
  };
  const draw = async (step) => {
    await press('[role=application] [aria-label^="Stock" i]');
    await shows(`[data-step="${step}"]`);
  };
  try {
    await webKit.open('/practice/vegas?number=1', test.info().outputDir);
    await draw(1);
    await press('button[aria-label="Settings"]');
    await until(() => document.body.innerText.includes('Ready to play offline'));
    await press('dialog button[aria-label="Close"]');
    // From here on, all that the site needs must come from its offline copy.
    webKit.folders = {};

    await webKit.evaluate(() => (window.cutOff = true));
    webKit.endNetworkProcess();
    await draw(2);
    // The page has lost its offline copy too, and reloads for that once the move is stored.
    await until(() => !window.cutOff);
    await shows('[data-step="2"]');
    await draw(3);
    await webKit.evaluate(() => void (location.hash = '/history'));
    await shows('main a[href^="#/games/"]');
  } finally {
    await webKit.remove();
  }
});

test('games that Chromium has erased as damaged are said to be gone, and a file brings them back', async ({
  profile,
  site,
}, info) => {
  const first = await profile.start();
  await first.goto(site.link('/vegas'));
  await first.getByRole('button', { name: /^Deal for/ }).click();
  await new Table(first).settled(0);
  await first.goto(site.link());
  await button(first, 'Settings').click();
  const downloading = first.waitForEvent('download');
  await link(first, 'Save to a file').click();
  const file = info.outputPath('save');
  await (await downloading).saveAs(file);
  // As in a browser that has only run the version before: Chromium's own word must be enough.
  await first.evaluate(() => localStorage.clear());
  await profile.quit();

  const folder = join(profile.folder, 'Default/IndexedDB');
  const manifests = readdirSync(folder, { recursive: true }).filter((it) => /MANIFEST/.test(it));
  expect(manifests).not.toEqual([]);
  for (const name of manifests) writeFileSync(join(folder, name), 'damaged'.repeat(20));

  const page = await profile.start();
  await page.goto(site.link());
  await expect(erased(page)).toBeVisible();
  await page.reload();
  await expect(erased(page)).toBeVisible();
  await expectAccessible(page);
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Load a file').click();
  await (await choosing).setFiles(file);
  await button(page, 'Replace with the file').click();
  await button(page.getByRole('dialog', { name: 'Save file loaded' }), 'Continue').click();
  await expect(balance(page)).toContainText('£98.96');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('games that are erased under an open page are said to be gone, once', async ({
  page,
  site,
  house,
}) => {
  await house.start({ game: 'vegas', bet: 104 });
  await page.goto('/history');
  await expect(link(page, 'Resume')).toBeVisible();
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Storage.clearDataForOrigin', { origin: site.origin, storageTypes: 'indexeddb' });
  await link(page, 'Statistics').click();
  await button(erased(page), 'Continue').click();
  await expect(balance(page)).toContainText('£100.00');
  expect(await house.get('/me')).toMatchObject({ balance: 10_000, jackpot: 1000, active: [] });

  await page.reload();
  await expect(balance(page)).toContainText('£100.00');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
