import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const onPath = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, name)))
    .find(existsSync);

/** The Chromium named by CHROMIUM, else the one on PATH, else Playwright's own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM || onPath('chromium', 'chromium-browser', 'google-chrome'),
  // With no graphics card, emulating one is far slower than plain drawing.
  args: ['--disable-gpu'],
};

/** Chromium with no windows or profile, for the tests that need neither: it is much quicker. */
export const shellOptions = {
  ...launchOptions,
  executablePath:
    process.env.CHROMIUM || onPath('chromium-headless-shell') || launchOptions.executablePath,
};
