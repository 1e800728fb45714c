import { button, dealt, expect, expectAccessible, link, radio, test, vectors } from './support.js';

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
  const PASTE = '52 cards, or a shared link';
  await page.goto('/practice/vegas');
  await expect(page.getByText('Streak: 0 days')).toBeVisible();
  for (const number of ['0', '1.5', 'seven', '9007199254740992']) {
    await enter('Deal number', number);
    await expect(page.getByRole('alert')).toContainText('a whole number from 1');
  }
  const doubled = one.deal.replace('8H', '7H');
  await enter(PASTE, doubled);
  await expect(page.getByRole('alert')).toContainText('7H appears twice');
  await expect(page.getByLabel(PASTE)).toHaveValue(doubled);
  await expectAccessible(page);

  const spellings = [
    ['Deal number', ' #１ '],
    [
      PASTE,
      `${one.deal.replaceAll('T', '10').replaceAll('H', '♥').replaceAll(' ', ', ').toLowerCase()}\n`,
    ],
    [PASTE, 'Try this: http://friend.example/practice/vegas?number=1'],
  ];
  for (const [label, text] of spellings) {
    await enter(label, text);
    expect(await dealt(page)).toMatchObject({ game: 'vegas', practice: { deal: one.deal } });
    await page.goBack();
  }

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

test('a daily deal is resumed while unfinished, and a win marks the calendar and the streak', async ({
  page,
  house,
}) => {
  await page.clock.setFixedTime('2025-03-14T12:00');
  await page.goto('/practice/tripeaks');
  await expect(button(page, '15 March')).toBeDisabled();
  await button(page, 'Play today’s').click();
  const view = await dealt(page);
  expect(view).toMatchObject({ seconds: null, practice: { date: '2025-03-14' } });

  await page.goto('/');
  await expect(link(page, 'Resume TriPeaks practice')).toBeVisible();
  await button(page, 'Play today’s TriPeaks deal').click();
  expect((await dealt(page)).id).toBe(view.id);
  await house.play(view, (await house.get(`/games/${view.id}/solution`)).moves);

  await page.goto('/practice/tripeaks');
  await expect(button(page, '14 March, won')).toHaveAttribute('aria-current', 'date');
  await expect(page.getByText('Streak: 1 day')).toBeVisible();
  await button(page, 'Previous month').click();
  await button(page, '28 February').click();
  expect((await dealt(page)).practice.date).toBe('2025-02-28');
});

test.describe('in a shared house', () => {
  test.use({ command: 'serve' });

  test('a shared link deals a new player the same cards', async ({ page, other, house }) => {
    const chosen = { vegas: { number: 7 }, tripeaks: { deal: one.deal } };
    for (const [game, practice] of Object.entries(chosen)) {
      const mine = await house.post('/games', { game, practice });
      await page.goto(`/games/${mine.id}`);
      await dealt(page);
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
