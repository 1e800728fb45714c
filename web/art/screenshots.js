// Retakes the pictures in docs/images from the real program: `npm run screenshots`.
// The games are really dealt and played, so the cards differ each time.
import { mkdirSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../tests/support/chromium.js';
import { House } from '../tests/support/house.js';
import { Program } from '../tests/support/program.js';

const FOLDER = new URL('../../docs/images/', import.meta.url);
const MOST_BYTES = 200_000;
const DESK = { viewport: { width: 1440, height: 900 } };
const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, isMobile: true };

const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true };

const courts = (cards) => cards.filter((card) => /^[JQK]/.test(card)).length;

const program = await new Program().start();
const browser = await chromium.launch(launchOptions);

async function take(name, screen, path, settings = {}) {
  const page = await browser.newPage({ locale: 'en-GB', ...screen, reducedMotion: 'reduce' });
  await page.addInitScript(
    (text) => (localStorage['jackpeak.settings.v1'] = text),
    JSON.stringify(settings),
  );
  await page.goto(program.url + path);
  await page.locator('[data-face]').first().waitFor({ state: 'attached' });
  // The jackpot's stream never closes, so there is no quiet network to wait for.
  await page.waitForTimeout(2000);
  const cdp = await page.context().newCDPSession(page);
  const clip = { x: 0, y: 0, ...screen.viewport, scale: screen.deviceScaleFactor ?? 1 };
  const { data } = await cdp.send('Page.captureScreenshot', { format: 'webp', quality: 84, clip });
  const picture = Buffer.from(data, 'base64');
  if (picture.length > MOST_BYTES) throw new Error(`${name} takes ${picture.length} bytes`);
  writeFileSync(new URL(`${name}.webp`, FOLDER), picture);
  await page.close();
}

try {
  mkdirSync(FOLDER, { recursive: true });
  const house = new House(program, (await browser.newContext()).request);
  await house.post('/players');

  /** Plays real games along their winning lines until one comes to a `handsome` position. */
  async function underWay(request, handsome) {
    for (let tries = 0; tries < 30; tries++) {
      const { seed, moves } = await house.winnableSeed(request.game);
      let view = await house.post('/games', { ...request, client_seed: seed });
      for (const move of moves.slice(0, moves.length / 2)) {
        view = await house.play(view, [move]);
        if (view.cards >= 5 && handsome(view.table)) return view;
      }
      await house.post(`/games/${view.id}/end`);
    }
    throw new Error(`No game of ${request.game} made a good picture. Run this again.`);
  }

  const vegas = await underWay(
    { game: 'vegas', bet: 104 },
    ({ stock, tableau, waste }) =>
      stock > 5 &&
      waste.length === 3 &&
      tableau.every(({ down, up }) => up.length && down / 2 + up.length <= 5) &&
      courts([waste, ...tableau.map(({ up }) => up)].map((pile) => pile.at(-1))) >= 3,
  );
  await take('vegas', DESK, `/games/${vegas.id}`);
  await take('phone', PHONE, `/games/${vegas.id}`);

  await take('large', TABLET, `/games/${vegas.id}`, { large: true });
  await take('lobby', DESK, '/');
  await take('japanese', { ...PHONE, locale: 'ja' }, '/');

  const tripeaks = await underWay({ game: 'tripeaks' }, ({ peaks }) => courts(peaks) >= 3);
  await take('tripeaks', DESK, `/games/${tripeaks.id}`);

  // Careless play from here on gives the review something to find.
  let view = vegas;
  while (view.legal.includes('draw')) {
    const useful = view.legal.find((move) => /^flip|-F$/.test(move));
    view = await house.play(view, [useful ?? 'draw']);
  }
  await house.post(`/games/${view.id}/end`);
  await take('review', DESK, `/review/${view.id}`);
} finally {
  await browser.close();
  await program.remove();
}
