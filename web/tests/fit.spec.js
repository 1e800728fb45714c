// Every screen and dialog, in every language.
// With JACKPEAK_SHOTS naming a folder, a picture of each is saved there.
import { join } from 'node:path';
import {
  adjust,
  overlappingTargets,
  smallTargets,
  tableFaults,
  textFaults,
} from './support/fit.js';
import { accessFaults, expect, test } from './support/fixtures.js';
import { Guide, TOURS } from './support/tours.js';
import { CODES, wordsOf } from './support/words.js';

const SHOTS = process.env.JACKPEAK_SHOTS;

const PHONE = { viewport: { width: 360, height: 640 }, large: [false, true], leastText: 12 };
const TABLET = { viewport: { width: 820, height: 1180 }, large: [true], leastText: 18 };

async function faultsOn(page, { leastText }) {
  // A dialog, or the heading and button of a pause, is meant to lie over the cards.
  const atTable = await page.locator('main:not(:has(h2)) [role=application]').count();
  const isGame = atTable && /\/(games|vegas)/.test(page.url());
  return [
    ...(await page.evaluate(textFaults, leastText)),
    ...(await page.evaluate(smallTargets)),
    ...(await page.evaluate(overlappingTargets)),
    ...(isGame ? await page.evaluate(tableFaults) : []),
    ...(await accessFaults(page)),
  ];
}

function testTours(locale, screen) {
  const { viewport } = screen;
  for (const { walk, command } of TOURS) {
    const tag = locale === 'ru' && walk.name === 'vegas' ? [] : '@long';
    test.describe(`${locale} at ${viewport.width} px`, { tag }, () => {
      test.use({ command, locale, viewport, hasTouch: true });
      test(`all fits, and axe-core finds nothing: ${walk.name}`, async ({
        page,
        house,
        table,
        program,
      }) => {
        test.slow();
        const found = [];
        let seen = 0;
        async function look(sight) {
          seen++;
          for (const large of screen.large) {
            await adjust(page, { large });
            const name = `${walk.name}-${String(seen).padStart(2, '0')}-${sight}`;
            const where = `${locale}-${viewport.width}${large ? '-large' : ''}/${name}`;
            if (SHOTS)
              await page.screenshot({
                path: join(SHOTS, `${where}.png`),
                fullPage: !(await table.dialog.count()),
              });
            found.push(...(await faultsOn(page, screen)).map((fault) => `${where}: ${fault}`));
          }
          await adjust(page, { large: screen.large[0] });
        }
        await walk(new Guide({ page, house, table, program }, wordsOf(locale), look));
        expect(found).toEqual([]);
      });
    });
  }
}

for (const locale of CODES) testTours(locale, PHONE);
testTours('en', TABLET);
