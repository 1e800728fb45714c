import { test as base } from '../support/fixtures.js';
import { Profile } from '../support/profile.js';

export { expect, expectAccessible } from '../support/fixtures.js';

export const test = base.extend({
  door: 'site',
  site: ({ program }, use) => use(program),
  // eslint-disable-next-line no-empty-pattern
  profile: async ({}, use) => {
    const profile = new Profile();
    await use(profile);
    await profile.remove();
  },
});

/** Waits until the whole site is stored, and serves this page. */
export const stored = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const offer = (page, name) => page.getByRole('complementary', { name });
