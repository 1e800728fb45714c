import { expect, test, vectors } from './support.js';

test('a board with + marks is read out of a chat, and what is skipped is said', async ({
  page,
}) => {
  const cards = vectors.numbered[0].deal.split(' ');
  const piles = [0, 1, 2, 3, 4, 5, 6];
  const row = (depth) => piles.slice(depth).map((pile) => cards[(pile * (pile + 1)) / 2 + depth]);
  const stock = [28, 35, 42, 49].map((from) => cards.slice(from, from + 7).join(' '));
  const board = [...piles.map((depth) => `+${row(depth).join(' ')}`), ...stock];

  await page.goto('/practice/klondike1');
  await page.getByText('Paste a deal').click();
  await page.getByRole('textbox', { name: /^52 cards/ }).fill(['Draw 3', ...board].join('\n'));
  await expect(page.getByText('Read as: MinimalKlondike board.')).toBeVisible();
  await expect(page.getByText('Line 1: The text is for draw 3')).toBeVisible();
  await expect(page.getByRole('img', { name: /^Preview of the deal/ })).toHaveAccessibleName(
    /Pile 2: 1 face down, four of clubs/,
  );
});
