import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { House } from './house.js';
import { Program } from './program.js';
import { Table } from './table.js';

export { expect };

/** The browser's own note of a refusal or a lost link, which are the page's to handle. */
const isNetworkNote = (line) =>
  line.text().startsWith('Failed to load resource') &&
  (line.location().url.includes('/api/') || line.text().includes('net::ERR_'));

/** Lends `page` to a test, and then fails on any error, uncaught or logged, in any tab of its profile. */
export async function watched(page, use) {
  const errors = [];
  page.context().on('weberror', (thrown) => errors.push(thrown.error().stack));
  page.context().on('console', (line) => {
    const fault = line.type() === 'error' || line.text().includes('Content Security Policy');
    if (fault && !isNetworkNote(line)) errors.push(line.text());
  });
  await use(page);
  expect(errors).toEqual([]);
}

/** Each test has a program of its own, and fails on any error in the browser's console. */
export const test = base.extend({
  /** `test.use({ command: 'serve' })` tests a shared house. */
  command: ['play', { option: true }],
  program: async ({ command }, use) => {
    const program = new Program(command === 'play' ? ['play', '--no-open'] : command.split(' '));
    try {
      await use(await program.start());
    } finally {
      await program.remove();
    }
  },
  baseURL: ({ program }, use) => use(program.url),
  house: async ({ program, context }, use) => {
    const house = new House(program, context.request);
    await house.post('/players');
    await use(house);
  },
  /** The page's table, played by touch if the test has `hasTouch`. */
  table: ({ page, hasTouch }, use) => use(new Table(page, { touch: hasTouch })),
  page: ({ page }, use) => watched(page, use),
});

/** Fails on anything that axe-core finds on the screen as it stands. */
export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}
