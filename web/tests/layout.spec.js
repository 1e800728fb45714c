import { EASY_PEAKS, stakedWithAce, TALLEST, VEGAS } from './support/deals.js';
import { adjust, resize, tableFaults } from './support/fit.js';
import { expect, expectAccessible, test } from './support/fixtures.js';

/** Phones both ways up, a laptop at 200% zoom, a tablet, a laptop and 4K. */
const SIZES = [
  [360, 640],
  [640, 360],
  [360, 740],
  [740, 360],
  [720, 450],
  [820, 1180],
  [1440, 900],
  [3840, 2160],
];

const TABLES = {
  'real Vegas': (house) => house.start({ game: 'vegas', bet: 1040 }, ['draw', 'draw', 'draw']),
  'the tallest Vegas pile': (house) => house.start(TALLEST.request, TALLEST.moves),
  'Klondike practice': (house) => house.start({ ...VEGAS, game: 'klondike3' }, ['draw']),
  'real TriPeaks': (house) => house.start({ game: 'tripeaks', seconds: 3600 }),
  'TriPeaks practice': (house) => house.start(EASY_PEAKS.request),
};

for (const [name, start] of Object.entries(TABLES)) {
  test(`${name} fits every screen, for either hand, with no scrolling and no overlap`, async ({
    page,
    house,
    table,
  }) => {
    await table.open(await start(house));
    for (const hand of ['right', 'left']) {
      for (const size of hand === 'right' ? SIZES : SIZES.slice(0, 2)) {
        await resize(page, size);
        expect(await page.evaluate(tableFaults), `${size.join('×')}, ${hand} hand`).toEqual([]);
      }
      await resize(page, SIZES[0]);
      const before = await table.pile('stock').boundingBox();
      await adjust(page, { leftHanded: hand === 'right' });
      expect((await table.pile('stock').boundingBox()).x).not.toBe(before.x);
    }
  });
}

for (const [request, moves, pile, fanned] of [
  [TALLEST.request, TALLEST.moves, 7, 13],
  [EASY_PEAKS.request, [], 'peaks', 10],
]) {
  test(`on a 360 px screen, the rank and suit of every fanned ${request.game} card can be read`, async ({
    page,
    house,
    table,
  }) => {
    await table.open(await house.start(request, moves));
    for (const size of SIZES.slice(0, 4)) {
      await resize(page, size);
      const unreadable = await page.$$eval('[data-card]:not(.buried)', (cards) =>
        cards.flatMap((card) => {
          const over = cards.filter((it) => Number(it.style.zIndex) > Number(card.style.zIndex));
          // The suit stands beside the rank, and is as tall.
          const suit = card.querySelector('text + path').getBoundingClientRect();
          const covers = ({ left, right, top, bottom }) =>
            left < suit.right - 2 &&
            right > suit.left &&
            top < suit.bottom - 1.5 &&
            bottom > suit.top;
          const { width } = card.getBoundingClientRect();
          const hidden = over.some((it) => covers(it.getBoundingClientRect()));
          return hidden || width < 45 ? [`${card.dataset.card} at ${width} px`] : [];
        }),
      );
      expect(unreadable, size.join('×')).toEqual([]);
    }
    await expect(page.locator(`[data-pile="${pile}"][data-card]`)).toHaveCount(fanned);
  });
}

test('with reduced motion nothing is animated, and in forced colours the cards keep their own', async ({
  page,
  house,
  table,
}) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await table.open(await house.start(VEGAS));
  await page.evaluate(() =>
    addEventListener('transitionrun', ({ target }) => (window.moved = target.className)),
  );
  await table.play(['7H-4', 'flip-3', 'draw']);
  await table.still();
  expect(await page.evaluate(() => window.moved)).toBeUndefined();
  await expect(table.face('7H').locator('svg')).toHaveCSS('fill', 'rgb(203, 31, 46)');
  await expect(table.face('8C').locator('svg')).toHaveCSS('fill', 'rgb(25, 28, 43)');
});

test('axe-core finds nothing on the Vegas table or its dialogs @long', async ({
  page,
  house,
  table,
}) => {
  await page.goto('/vegas');
  await expect(table.button('Deal for £1.04')).toBeVisible();
  await expectAccessible(page);
  await table.open((await stakedWithAce(house)).view);
  await table.button('Hint').click();
  await expect(page.locator('[data-shows]')).toBeAttached();
  await expectAccessible(page);
  await table.button('Menu').click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await table.button('End Game').click();
  await expect(table.button('Send up and end')).toBeVisible();
  await expectAccessible(page);
  await table.button('Send up and end').click();
  await expect(table.dialog).toHaveAccessibleName('A little back');
  await expectAccessible(page);
  await table.open(await house.start(VEGAS));
  await expectAccessible(page);
});

test('axe-core finds nothing on the TriPeaks table, its dialogs or the notices of trouble', async ({
  page,
  program,
  house,
  table,
}) => {
  await table.open(await house.start({ game: 'tripeaks', seconds: 3600 }, ['draw']));
  await expectAccessible(page);
  await table.button('Pause').click();
  await expectAccessible(page);
  await table.button('Exit').click();
  await expectAccessible(page);
  await house.post(`/games/${table.id}/end`);
  await page.reload();
  await expect(table.dialog).toHaveAccessibleName('Game ended');
  await expectAccessible(page);
  await table.open(await house.start(EASY_PEAKS.request));
  await expectAccessible(page);
  await page.goto('/nowhere');
  await expect(page.getByRole('heading')).toHaveText('There is no such page');
  await program.kill();
  await expect(page.getByRole('alert')).toBeVisible();
  await expectAccessible(page);
});
