import { EASY_PEAKS } from '../support/deals.js';
import { button, dealt, expect, expectAccessible, radio, test, vectors } from './support.js';

const [one] = vectors.numbered;
const shown = (page) =>
  page
    .locator('[data-card]')
    .evaluateAll((cards) => cards.map(({ dataset }) => `${dataset.pile} ${dataset.card}`).sort());

test('a deal is chosen by number, text or link, in any ordinary spelling, and bad input says why', async ({
  page,
}) => {
  async function enter(label, text) {
    await page.getByLabel(label, { exact: true }).fill(text);
    await button(page, label === 'Deal number' ? 'Deal this number' : 'Deal these cards').click();
  }
  const PASTE = '52 cards, a shared link, or another program’s deal';
  await page.goto('/practice/vegas');
  await expect(page.getByLabel('Deal number')).toBeVisible();
  for (const number of ['0', '1.5', 'seven', '9007199254740992', '1,5']) {
    await enter('Deal number', number);
    await expect(page.getByRole('alert')).toContainText('a whole number from 1');
  }
  await page.getByText('Paste a deal').click();
  const doubled = one.deal.replace('8H', '7H');
  await enter(PASTE, doubled);
  await expect(page.getByRole('alert')).toContainText('7H appears twice');
  await expect(page.getByLabel(PASTE)).toHaveValue(doubled);
  await expectAccessible(page);
  await enter(PASTE, one.deal.slice(3));
  await expect(page.getByRole('alert')).toContainText('A deal has 52 cards, and this has 51.');
  await enter(PASTE, 'Call me Ishmael. '.repeat(9_000));
  await expect(page.getByRole('alert')).toContainText('too long to be a deal');

  const spellings = [
    ['Deal number', ' #１ '],
    [
      PASTE,
      `${one.deal.replaceAll('T', '10').replaceAll('H', '♥').replaceAll(' ', ', ').toLowerCase()}\n`,
    ],
    [PASTE, 'Try this: http://friend.example/practice/vegas?number=1'],
    [PASTE, '(http://friend.example/practice/vegas?number=1).'],
    [PASTE, one.deal.replaceAll(' ', '+')],
  ];
  for (const [label, text] of spellings) {
    if (label === PASTE) await page.getByText('Paste a deal').click();
    await enter(label, text);
    expect(await dealt(page)).toMatchObject({ game: 'vegas', practice: { deal: one.deal } });
    await page.goBack();
  }

  await enter('Deal number', '1,500');
  expect((await dealt(page)).practice.number).toBe(1500);

  await page.goto('/practice/vegas?number=x');
  await expect(page.getByRole('alert')).toContainText('The shared deal cannot be opened');
});

test('a winnable deal has the grade and the clock that were asked for', async ({ page, house }) => {
  await page.goto('/practice');
  await radio(page, '5 min').check();
  await page.getByRole('button', { name: /^medium/i }).click();
  const view = await dealt(page);
  expect(view).toMatchObject({ game: 'tripeaks', seconds: 300, practice: { grade: 'medium' } });
  expect((await house.get(`/games/${view.id}/solution`)).verdict).toBe('winnable');
});

test('Klondike is practised with three passes, which its link keeps', async ({ page, house }) => {
  await page.goto('/practice/klondike3');
  await page.getByLabel('Passes through the stock').selectOption('3 passes');
  await page.getByLabel('Deal number', { exact: true }).fill('7');
  await button(page, 'Deal this number').click();
  const { id, passes } = await dealt(page);
  expect(passes).toBe(3);
  await button(page, 'Menu').click();
  await button(page, 'Share').click();
  const address = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await house.post(`/games/${id}/end`);
  await page.goto(address);
  expect(await dealt(page)).toMatchObject({ passes: 3, practice: { number: 7 } });
});

test('a practice game that is under way is ended only after asking, and its own link resumes it @site', async ({
  page,
  house,
}) => {
  const old = await house.post(
    `/games/${(await house.start(EASY_PEAKS.request, ['draw'])).id}/end`,
  );
  const begun = await house.start({ game: 'vegas', practice: { number: 7 } }, ['draw']);
  const question = page.getByRole('dialog', { name: 'End your practice game?' });

  await page.goto('/practice/vegas?number=7');
  expect(await dealt(page)).toMatchObject({ id: begun.id, step: 1 });

  await page.goto('/practice/tripeaks?number=3');
  await expect(question).toContainText('Jackpot Vegas game is under way (Practice, deal 7)');
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await page.goto(`/review/${old.id}`);
  await button(page, 'Try again from here').click();
  await button(question, 'Resume it').click();
  expect(await dealt(page)).toMatchObject({ id: begun.id, status: 'playing' });

  await page.goto('/practice/vegas?number=8');
  await expect(question).toBeVisible();
  expect((await house.get(`/games/${begun.id}`)).status).toBe('playing');
  await button(question, 'End it and deal').click();
  expect((await dealt(page)).practice.number).toBe(8);
});

test('a clock that is chosen for a begun deal is used, after asking', async ({ page, house }) => {
  await house.start({ game: 'tripeaks', practice: { number: 7 } }, ['draw']);
  await page.goto('/practice/tripeaks');
  await radio(page, '5 min').check();
  await page.getByLabel('Deal number').fill('7');
  await button(page, 'Deal this number').click();
  await expect(page.getByRole('dialog')).toContainText('can’t change the clock');
  await button(page, 'Start again with 5 min').click();
  expect(await dealt(page)).toMatchObject({
    seconds: 300,
    step: 0,
    practice: { number: 7 },
  });
});

test.describe('in a shared house', () => {
  test.use({ command: 'serve' });

  test('a shared link deals a new player the same cards', async ({ page, other, house }) => {
    const chosen = { vegas: { number: 7 }, tripeaks: { deal: one.deal } };
    for (const [game, practice] of Object.entries(chosen)) {
      const mine = await house.post('/games', { game, practice });
      await page.goto(`/games/${mine.id}`);
      await dealt(page);
      await button(page, 'Menu').click();
      await button(page, 'Share').click();
      const address = await page.getByRole('textbox', { name: 'Link' }).inputValue();
      if (game === 'vegas') await expectAccessible(page);

      await other.context().clearCookies();
      await other.goto(address);
      const theirs = await dealt(other);
      expect(theirs.id).not.toBe(mine.id);
      expect(theirs).toMatchObject({ game, practice: { deal: mine.practice.deal } });
      await expect.poll(() => shown(other)).toEqual(await shown(page));
    }
  });
});
