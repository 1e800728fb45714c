// Playwright cannot drive the system's WebKit or Firefox, so these go through WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { test as base, expect } from '@playwright/test';
import { Builder, By, until } from 'selenium-webdriver';
import { EASY_PEAKS } from '../support/deals.js';
import { Host } from '../support/host.js';
import { cardName } from '../support/table.js';
import { webKitEnvironment } from '../support/webkit.js';

const WAIT_MS = 90_000;

// With no graphics card, both are asked for no motion and the plainest drawing.
const BROWSERS = {
  WebKit: (port, folder) => ({
    // With no binary named, the driver starts its own MiniBrowser.
    command: ['xvfb-run', '--auto-servernum', 'WebKitWebDriver', `--port=${port}`],
    env: webKitEnvironment(folder),
    capabilities: { browserName: 'MiniBrowser' },
  }),
  Firefox: (port) => ({
    command: ['geckodriver', '--port', port, '--websocket-port', '0'],
    capabilities: {
      browserName: 'firefox',
      'moz:firefoxOptions': {
        args: ['-headless', '-width=800', '-height=640'],
        prefs: { 'ui.prefersReducedMotion': 1 },
      },
    },
  }),
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return String(port);
}

const test = base.extend({
  engine: ['WebKit', { option: true }],
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const host = await new Host().start();
    await use(host);
    await host.stop();
  },
  driver: async ({ engine }, use, { outputDir }) => {
    const port = await freePort();
    const { command, env, capabilities } = BROWSERS[engine](port, outputDir);
    // A group of its own, so that the display, the driver and the browser all end together.
    const options = { detached: true, stdio: 'ignore', env: { ...process.env, ...env } };
    const child = spawn(command[0], command.slice(1), options);
    await once(child, 'spawn');
    try {
      const url = `http://127.0.0.1:${port}`;
      await expect(() => fetch(`${url}/status`)).toPass({ timeout: WAIT_MS, intervals: [100] });
      const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
      await use(driver);
      await driver.quit();
    } finally {
      process.kill(-child.pid);
    }
  },
});

for (const engine of Object.keys(BROWSERS)) {
  test.describe(engine, () => {
    test.use({ engine });

    test('with the host gone, a game is hinted, won and reviewed', async ({ driver, host }) => {
      test.slow();
      const find = (locator) => driver.wait(until.elementLocated(locator), WAIT_MS, undefined, 50);
      const says = (text) => find(By.xpath(`//*[text()[contains(., '${text}')]]`));

      await test.step('the first visit', async () => {
        const deal = new URLSearchParams(EASY_PEAKS.request.practice);
        await driver.get(host.link(`/practice/tripeaks?${deal}`));
        await find(By.css('[data-step="0"] [data-pile]'));
        const stored = () => driver.executeScript('return !!navigator.serviceWorker.controller');
        await driver.wait(stored, WAIT_MS, 'The site was not stored.');
        await host.stop();
        // Firefox's driver reloads with Shift held, which goes past a service worker.
        const address = await driver.getCurrentUrl();
        await driver.get('about:blank');
        await driver.get(address);
      });
      await test.step('a hint', async () => {
        await find(By.css('[data-step="0"] [data-pile]'));
        await (await find(By.css('button[aria-label^="Hint"]'))).click();
        await find(By.css('[data-shows]'));
      });
      await test.step('the win', async () => {
        for (const [step, card] of EASY_PEAKS.moves.entries()) {
          await find(By.css(`[data-step="${step}"]`));
          const spot = await find(By.css(`[role=application] [aria-label*="${cardName(card)}" i]`));
          await driver.actions().move({ origin: spot, duration: 0 }).click().perform();
        }
        await says('Cleared!');
      });
      await test.step('the review', async () => {
        await (await find(By.css('dialog a[href^="#/review/"]'))).click();
        await says('Best possible');
      });
    });
  });
}
