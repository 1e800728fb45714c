// Playwright cannot drive the system's WebKit or Firefox, so these go through WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, test } from '@playwright/test';
import { Builder, By, until } from 'selenium-webdriver';
import { EASY_PEAKS } from '../support/deals.js';
import { Host } from '../support/host.js';
import { cardName } from '../support/table.js';

const WAIT_MS = 60_000;

const BROWSERS = {
  WebKit: {
    // With no binary named, the driver starts its own MiniBrowser.
    command: (port) => ['xvfb-run', '--auto-servernum', 'WebKitWebDriver', `--port=${port}`],
    capabilities: { browserName: 'MiniBrowser' },
  },
  Firefox: {
    command: (port) => ['geckodriver', '--port', port, '--websocket-port', '0'],
    capabilities: { browserName: 'firefox', 'moz:firefoxOptions': { args: ['-headless'] } },
  },
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return String(port);
}

async function withBrowser({ command, capabilities }, use) {
  const port = await freePort();
  const [program, ...args] = command(port);
  // A group of its own, so that the display, the driver and the browser all end together.
  const child = spawn(program, args, { detached: true, stdio: 'ignore' });
  await once(child, 'spawn');
  try {
    const url = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: WAIT_MS, intervals: [100] });
    const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    await use(driver).finally(() => driver.quit());
  } finally {
    process.kill(-child.pid);
  }
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name}: with the host gone, a game is hinted, won and reviewed`, async () => {
    const host = await new Host().start();
    const play = async (driver) => {
      const find = (locator) => driver.wait(until.elementLocated(locator), WAIT_MS, undefined, 20);
      const says = (text) => find(By.xpath(`//*[text()[contains(., '${text}')]]`));

      const deal = new URLSearchParams(EASY_PEAKS.request.practice);
      await driver.get(host.link(`/practice/tripeaks?${deal}`));
      await find(By.css('[data-step="0"] [data-pile]'));
      const stored = () => driver.executeScript('return !!navigator.serviceWorker.controller');
      await driver.wait(stored, WAIT_MS);
      await host.stop();
      await driver.navigate().refresh();

      await (await find(By.css('button[aria-label^="Hint"]'))).click();
      await find(By.css('[data-shows]'));
      for (const [step, card] of EASY_PEAKS.moves.entries()) {
        await find(By.css(`[data-step="${step}"]`));
        const spot = await find(By.css(`[role=application] [aria-label*="${cardName(card)}" i]`));
        await driver.actions().move({ origin: spot, duration: 0 }).click().perform();
      }
      await says('You cleared the peaks!');
      await (await find(By.css('dialog a[href^="#/review/"]'))).click();
      await says('Best reachable');
    };
    await withBrowser(browser, play).finally(() => host.stop());
  });
}
