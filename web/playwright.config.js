import { defineConfig } from '@playwright/test';
import { shellOptions } from './tests/support/chromium.js';

export default defineConfig({
  testDir: 'tests',
  testMatch: '*.spec.js',
  testIgnore: '**/tests/site/**',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  // Generous, so that a loaded machine is slow rather than red.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    launchOptions: shellOptions,
    viewport: { width: 1024, height: 700 },
    reducedMotion: 'reduce',
  },
});
