// The site's own tests, and the one-player tests again with the site as their door.
import { defineConfig } from '@playwright/test';
import base from './playwright.config.js';

const onTheSite = { use: { door: 'site', serviceWorkers: 'block' } };

export default defineConfig({
  ...base,
  projects: [
    { name: 'own', testDir: 'tests/site', testIgnore: [] },
    { name: 'share', ...onTheSite, grep: /@site/ },
    { name: 'rest', ...onTheSite, grepInvert: /@site/ },
  ],
});
