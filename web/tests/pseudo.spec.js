// The pseudo-language has no plain Latin letter, so any that shows has bypassed the catalogue.
import { pseudo } from '../src/text/pseudo.ts';
import { test as base, expect } from './support/fixtures.js';
import { Guide, TOURS } from './support/tours.js';
import { wordsOf } from './support/words.js';

/** Runs in the page. Reports each text with a Latin word in it, however briefly it is there. */
function watchWords() {
  const SPOKEN = ['aria-label', 'aria-description', 'aria-roledescription', 'aria-valuetext'];
  const attributes = [...SPOKEN, 'title', 'placeholder', 'alt'];
  const CARD = /\b[A2-9TJQK][CDHS]\b/g;
  const check = (text) => /[a-z]{2}/i.test(text?.replace(CARD, '') ?? '') && window.bypassed(text);
  function look(node) {
    const element = node instanceof Element ? node : node.parentElement;
    if (element?.closest('noscript, [translate=no]')) return;
    if (node instanceof Text) check(node.data);
    if (node instanceof Element) for (const name of attributes) check(node.getAttribute(name));
    node.childNodes.forEach(look);
  }
  addEventListener('DOMContentLoaded', () => {
    const unwritten = 'Jackpeak';
    const changes = { subtree: true, childList: true, characterData: true };
    function lookAgain() {
      look(document.body);
      if (document.title !== unwritten) check(document.title);
    }
    new MutationObserver(lookAgain).observe(document, { ...changes, attributeFilter: attributes });
    lookAgain();
  });
}

const test = base.extend({
  /** The texts that have bypassed the catalogue. Any that are left at the end fail the test. */
  bypassed: [
    async ({ context, page }, use) => {
      const found = new Set();
      await context.exposeFunction('bypassed', (text) => void found.add(text));
      await context.addInitScript(watchWords);
      await use(found);
      await page.evaluate(() => window.bypassed(''));
      expect([...found].filter(Boolean)).toEqual([]);
    },
    { auto: true },
  ],
});
test.use({ locale: 'en-XA' });

const english = wordsOf('en');
const say = (...message) => pseudo(english(...message));

test('a word from outside the catalogue is noticed', async ({ page, bypassed }) => {
  await new Guide({ page }, say).visit('/nowhere', 'app-missing');
  await page.getByRole('heading').evaluate((it) => (it.ariaLabel = 'Loose label'));
  await page.getByRole('heading').evaluate((it) => it.append('Loose text'));
  await expect.poll(() => [...bypassed]).toEqual(['Loose label', 'Loose text']);
  bypassed.clear();
});

for (const { walk, command } of TOURS) {
  test.describe(() => {
    test.use({ command });
    test(`every word is from the catalogue: ${walk.name}`, ({ page, house, table, program }) =>
      walk(new Guide({ page, house, table, program }, say)));
  });
}
