import AxeBuilder from '@axe-core/playwright';
import { test as base, expect as plainExpect } from '@playwright/test';
import { House } from './house.js';
import { Program } from './program.js';
import { addressOf, preparePlayerOfSite, Site } from './site.js';
import { Table } from './table.js';

/** An address such as `/history` stands for that screen, behind either door. */
export const expect = plainExpect.extend({
  async toHaveURL(page, expected) {
    const address = plainExpect.poll(() => addressOf(page));
    const matcher = typeof expected === 'string' ? 'toBe' : 'toMatch';
    await (this.isNot ? address.not : address)[matcher](expected);
    return { pass: !this.isNot, message: () => '' };
  },
});

/** The browser's own note of a refusal or a lost link, which are the page's to handle. */
const isNetworkNote = (line) =>
  line.text().startsWith('Failed to load resource') &&
  (line.location().url.includes('/api/') || line.text().includes('net::ERR_'));

/** Lends `page` to a test, and then fails on any error, uncaught or logged, in any tab of its profile. */
export async function watched(page, use, expected) {
  const errors = [];
  page.context().on('weberror', (thrown) => errors.push(thrown.error().stack));
  page.context().on('console', (line) => {
    const fault = line.type() === 'error' || line.text().includes('Content Security Policy');
    if (fault && !isNetworkNote(line) && !expected?.test(line.text())) errors.push(line.text());
  });
  await use(page);
  expect(errors).toEqual([]);
}

/** Each test has a program of its own, and fails on any error in the browser's console. */
export const test = base.extend({
  /** `test.use({ command: 'serve' })` tests a shared house. */
  command: ['play', { option: true }],
  /** With `site`, the static site stands in the program's place. */
  door: ['program', { option: true }],
  /** What the player has typed as their seed, so that the page's deals are the same in every run. */
  typedSeed: ['test', { option: true }],
  program: async ({ command, door }, use) => {
    const args = command === 'play' ? ['play', '--no-open'] : command.split(' ');
    const program = door === 'site' ? new Site(command) : new Program(args);
    try {
      await use(await program.start());
    } finally {
      await program.remove();
    }
  },
  context: async ({ context, program, typedSeed }, use) => {
    await context.addInitScript((typed) => {
      if (typed && location.protocol === 'http:')
        localStorage['jackpeak.seed.v1'] ??= JSON.stringify({ typed });
    }, typedSeed);
    if (program instanceof Site) await preparePlayerOfSite(context, program);
    await use(context);
  },
  baseURL: ({ program }, use) => use(program.url),
  house: async ({ program, context }, use) => {
    const house = new House(program, context.request);
    await house.post('/players');
    if (program instanceof Site) await program.harness('steadySeed');
    await use(house);
  },
  /** The page's table, played by touch if the test has `hasTouch`. */
  table: ({ page, hasTouch }, use) => use(new Table(page, { touch: hasTouch })),
  /** A pattern for the lines in the console that a test's own fault will cause. */
  expectedErrors: [undefined, { option: true }],
  page: ({ page, expectedErrors }, use) => watched(page, use, expectedErrors),
});

/** What axe-core finds on the screen as it stands. */
export async function accessFaults(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

export const expectAccessible = async (page) => expect(await accessFaults(page)).toEqual([]);
