// The settings for eyes and thumbs.
import { button } from './screens/support.js';
import { EASY_PEAKS, TALLEST, VEGAS } from './support/deals.js';
import { adjust, resize, tableFaults, textFaults } from './support/fit.js';
import { expect, test } from './support/fixtures.js';
import { PHONE } from './support/table.js';

test('“Large and clear” is one press from the lobby, lasts, and is in the table’s settings', async ({
  page,
  house,
  table,
}) => {
  await page.goto('/');
  await button(page, 'Large and clear').click();
  await table.open(await house.start(VEGAS));
  const rankHeight = async () =>
    (await table.face('8C').locator('text').first().boundingBox()).height;
  await expect(table.face('8C').locator('path')).toHaveCount(1);
  const large = await rankHeight();
  await table.play(['7H-4', 'AS-F']);

  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: 'Large and clear' }).uncheck();
  await expect.poll(rankHeight).toBeLessThan(large / 2);
});

for (const [name, request, moves] of [
  ['the tallest pile', TALLEST.request, TALLEST.moves],
  ['a staked game', { game: 'vegas', bet: 1040 }, []],
  ['Klondike', { ...VEGAS, game: 'klondike3' }, ['draw']],
  ['TriPeaks', { ...EASY_PEAKS.request, seconds: 3600 }, []],
]) {
  test(`large and clear, ${name} fits every screen`, async ({ page, house, table }) => {
    await table.open(await house.start(request, moves));
    await adjust(page, { large: true });
    for (const size of [
      [360, 640],
      [640, 360],
      [768, 1024],
      [1024, 768],
      [1180, 820],
      [1920, 1080],
    ]) {
      await resize(page, size);
      const found = [await page.evaluate(tableFaults), await page.evaluate(textFaults, 15)];
      expect.soft(found.flat(), size.join('×')).toEqual([]);
    }
  });
}

test('large and clear, the empty Vegas table fits, and its Bet arrows are whole targets', async ({
  page,
  table,
}) => {
  await page.goto('/vegas');
  await expect(table.button('Deal for £1.04')).toBeVisible();
  await adjust(page, { large: true });
  for (const size of [
    [360, 640],
    [640, 360],
    [600, 960],
    [960, 600],
  ]) {
    await resize(page, size);
    const found = [await page.evaluate(tableFaults), await page.evaluate(textFaults, 15)];
    expect.soft(found.flat(), size.join('×')).toEqual([]);
    const { width } = await table.button('Raise the bet').boundingBox();
    if (size[0] < size[1]) expect.soft(width, size.join('×')).toBeGreaterThanOrEqual(44);
  }
});

test('the faces are the chosen ones, whatever the size of the rest', async ({
  page,
  house,
  table,
}) => {
  await table.open(await house.start(VEGAS));
  // A clear face has one sign, and a picture has its pips too.
  for (const [faces, large, signs] of [
    ['clear', false, 1],
    ['picture', true, 2],
    ['auto', true, 1],
    ['auto', false, 2],
  ]) {
    await adjust(page, { faces, large });
    await expect(table.face('8C').locator('path')).toHaveCount(signs);
  }
});

test('the page follows the browser’s text size', async ({ page, context, house, table }) => {
  const browser = await context.newCDPSession(page);
  await browser.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  await page.goto('/');
  await expect(page.getByText('Daily deal')).toBeVisible();
  expect(await page.evaluate(textFaults, 18)).toEqual([]);
  await table.open(await house.start({ game: 'vegas' }));
  expect(await page.evaluate(textFaults, 18)).toEqual([]);
  expect(await page.evaluate(tableFaults)).toEqual([]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the stock lies at the bottom, is played from there, and can lie at the top', async ({
    page,
    house,
    table,
  }) => {
    await table.open(await house.start({ ...VEGAS, game: 'klondike1' }));
    const top = async (pile) => (await table.pile(pile).boundingBox()).y;
    expect(await top('stock')).toBeGreaterThan(PHONE.viewport.height * 0.7);
    await table.play(['draw', 'AH-F', 'draw', '2H-F', 'draw', '6C-3']);
    expect(await page.evaluate(tableFaults)).toEqual([]);
    await button(page, 'Menu').tap();
    await button(page, 'Settings').tap();
    await page.getByRole('switch', { name: 'Stock at the bottom' }).uncheck();
    await button(page, 'Close').tap();
    await expect.poll(async () => (await top(7)) - (await top('stock'))).toBeGreaterThan(0);
    expect(await page.evaluate(tableFaults)).toEqual([]);
  });
});

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('a change of speed leaves a game that was just dealt on the table', async ({
    page,
    table,
  }) => {
    await page.goto('/klondike1');
    await table.settled(0);
    const faces = page.locator('[data-card]');
    await expect(table.element.getByText('24', { exact: true })).toBeVisible();
    await adjust(page, { speed: 'fast' });
    await table.expectAtRest();
    await expect(faces).toHaveCount(7);
  });

  test('a card travels for as long as the animation setting says @long', async ({
    page,
    house,
    table,
  }) => {
    await table.open(await house.start(VEGAS));
    const times = [];
    for (const speed of ['Slow', 'Normal', 'Fast', 'Off']) {
      await button(page, 'Settings').click();
      await page.getByRole('radio', { name: speed }).check();
      await page.keyboard.press('Escape');
      await table.still();
      await table.face('AS').evaluate((card) => {
        window.travelled = 0;
        card.ontransitionend = ({ target, propertyName, elapsedTime }) => {
          if (target === card && propertyName === 'transform') window.travelled = elapsedTime;
        };
      });
      await table.play(['AS-F']);
      await table.still();
      await page.evaluate(() => new Promise(requestAnimationFrame));
      times.push(await page.evaluate(() => window.travelled));
      await table.play(['undo']);
    }
    expect(times.map((time) => (time / times[1]).toFixed(2))).toEqual([
      '1.80',
      '1.00',
      '0.55',
      '0.00',
    ]);
  });
});
