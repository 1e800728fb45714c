import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from './chromium.js';

/** A Chromium whose profile outlasts it. */
export class Profile {
  folder = mkdtempSync(join(tmpdir(), 'jackpeak-profile-'));
  #context;

  prefer(preferences) {
    mkdirSync(join(this.folder, 'Default'));
    writeFileSync(join(this.folder, 'Default/Preferences'), JSON.stringify(preferences));
  }

  /** Starts the browser, and gives its tab. */
  async start() {
    this.#context = await chromium.launchPersistentContext(this.folder, {
      ...launchOptions,
      viewport: { width: 1024, height: 700 },
      reducedMotion: 'reduce',
    });
    return this.#context.pages()[0];
  }

  quit = () => this.#context?.close();

  async remove() {
    await this.quit();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Gives a function that ends all the browser's processes at once, with no chance to tidy up. */
  async killer() {
    const cdp = await this.#context.browser().newBrowserCDPSession();
    const { processInfo } = await cdp.send('SystemInfo.getProcessInfo');
    const { id } = processInfo.find(({ type }) => type === 'browser');
    return async () => {
      const closed = this.#context.waitForEvent('close');
      // Playwright starts it as the leader of a group.
      process.kill(-id, 'SIGKILL');
      await closed;
    };
  }
}
