import { button } from './screens/support.js';
import { EASY_VEGAS, VEGAS, winnableGame } from './support/deals.js';
import { expect, expectAccessible, test } from './support/fixtures.js';
import { hold } from './support/table.js';

/** The languages whose words a page asks for, as it goes. */
function fetchedBy(page) {
  const codes = new Set();
  page.on('request', (request) => {
    const code = /assets\/words\.(\w+)\./.exec(request.url())?.[1];
    if (code) codes.add(code);
  });
  return codes;
}

for (const [locale, lang, balance, weekday] of [
  ['de-AT', 'de', '£ 100,00', 'Mo'],
  ['es-MX', 'es', '£100.00', 'lun'],
  ['fr-FR', 'fr', '100,00 £', 'lun.'],
  ['pt-PT', 'pt-BR', '100,00 £', 'domingo'],
  ['ja-JP', 'ja', '£100.00', '日'],
  ['nl-NL', 'en-GB', '£100.00', 'Mon'],
]) {
  test.describe(() => {
    test.use({ locale });
    test(`a browser in ${locale} gets ${lang} alone, with its own sums and week`, async ({
      page,
    }) => {
      const fetched = fetchedBy(page);
      await page.goto('/daily');
      await expect(page.locator('html')).toHaveAttribute('lang', lang);
      await expect(page.locator('header [href$="/ledger"]')).toContainText(balance);
      await expect(page.getByText(weekday, { exact: true })).toHaveJSProperty(
        'previousElementSibling',
        null,
      );
      expect([...fetched]).toEqual([lang.slice(0, 2)]);
    });
  });
}

test('a language chosen in Settings keeps the game, is remembered, and can be given up @site', async ({
  page,
  house,
  table,
}) => {
  await table.open(await house.start(VEGAS));
  await table.play(['AS-F']);
  await button(page, 'Settings').click();
  await button(page, 'Language English').click();
  await expect(table.dialog.last()).toContainText('model-made');
  await expectAccessible(page);
  await button(page, 'Deutsch').click();
  await expect(button(page, 'Beenden')).toBeVisible();
  expect(await table.settled()).toBe(1);

  await page.reload();
  await button(page, 'Einstellungen').click();
  await button(page, 'Sprache Deutsch').click();
  await table.dialog.getByRole('button', { name: /Browser/ }).click();
  await expect(button(page, 'End Game')).toBeVisible();
});

test('a language that cannot be fetched says so, and can be tried again', async ({ page }) => {
  await page.route('**/words.fr.*', (route) => route.abort());
  await page.goto('/');
  await button(page, 'Settings').click();
  await button(page, 'Language English').click();
  await button(page, 'Français').click();
  await expect(page.getByText('That language could not be loaded')).toBeVisible();
  await page.unrouteAll();
  expect(await page.evaluate(() => localStorage['jackpeak.language.v1'])).toBeUndefined();
  await button(page, 'Français').click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
});

test('a language that comes after its dialog has been closed changes nothing', async ({ page }) => {
  const release = await hold(page, '**/words.fr.*');
  await page.goto('/');
  await button(page, 'Settings').click();
  await button(page, 'Language English').click();
  await button(page, 'Français').click();
  await expect(page.getByRole('dialog').last()).toContainText('Loading…');
  await page.keyboard.press('Escape');
  const arrived = page.waitForEvent('requestfinished', (it) => it.url().includes('words.fr.'));
  release();
  // Once this import is over, so is the page's own.
  await page.evaluate(
    (url) => import(url).then(() => new Promise((done) => setTimeout(done))),
    (await arrived).url(),
  );
  expect(await page.evaluate(() => localStorage['jackpeak.language.v1'])).toBeUndefined();
});

test.describe('in Russian, by accessible names alone', () => {
  test.use({ locale: 'ru-RU' });

  const RANKS =
    'туз двойка тройка четвёрка пятёрка шестёрка семёрка восьмёрка девятка десятка валет дама король'.split(
      ' ',
    );
  const SUITS = { C: 'треф', D: 'бубен', H: 'червей', S: 'пик' };
  const named = (card) => `${RANKS['A23456789TJQK'.indexOf(card[0])]} ${SUITS[card[1]]}`;

  /** Presses the button of that name, and waits until what it did is announced. */
  async function press(page, name, announced) {
    const said = page.getByRole('log', { name: 'Объявления' }).locator('p');
    await said.evaluateAll((lines) => lines.forEach((line) => (line.dataset.heard = '')));
    await page.getByRole('button', { name }).press('Enter');
    await expect(
      said.and(page.locator(':not([data-heard])')).filter({ hasText: announced }),
    ).toBeAttached();
  }

  test('a real game of TriPeaks is won', async ({ page, house }) => {
    const { moves } = await winnableGame(house, 'tripeaks');
    await page.goto('/');
    await page.getByRole('link', { name: 'Продолжить: Три вершины' }).press('Enter');
    for (const move of moves) {
      if (move === 'draw') await press(page, /^Колода, \d+ карт[аы]?$/, 'Из колоды');
      else
        await press(page, new RegExp(`^${named(move)}, .*есть ход`, 'i'), `${named(move)} в сброс`);
    }
    await expect(page.getByRole('dialog')).toHaveAccessibleName('Вершины разобраны!');
  });

  test('Vegas is finished, and cards and counts take their cases', async ({ page, house }) => {
    const [opening, ending] = [EASY_VEGAS.moves.slice(0, -10), EASY_VEGAS.moves.slice(-10)];
    await page.goto(`/games/${(await house.start(EASY_VEGAS.request, opening)).id}`);
    const stocks = ['5 карт', '4 карты', '3 карты', '2 карты', '1 карта'];
    for (const move of ending) {
      if (move === 'draw') await press(page, `Колода, ${stocks.shift()}`, 'Из колоды');
      else await press(page, `Сброс, ${named(move)}`, `${named(move)} в дом ${SUITS[move[1]]}`);
    }
    await expect(page.getByRole('dialog')).toHaveAccessibleName('Победа!');

    await page.goto(`/games/${(await house.start(VEGAS)).id}`);
    await press(page, 'Столбец 6, король бубен', 'Короля бубен некуда положить.');
    await press(page, 'Столбец 3, семёрка червей', 'Семёрка червей в столбец 4, на восьмёрку треф');
  });
});
