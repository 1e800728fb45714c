import { button, dealt, expect, expectAccessible, radio, test } from './support.js';

/** A round yellow button with its arrow in the centre. */
async function expectYellowPlay(play) {
  await expect(play).toHaveCSS('background-color', 'rgb(255, 210, 46)');
  const offset = await play.evaluate((it) => {
    const [a, b] = [it, it.querySelector('svg')].map((box) => box.getBoundingClientRect());
    const apart = Math.hypot(
      a.left + a.right - b.left - b.right,
      a.top + a.bottom - b.top - b.bottom,
    );
    return apart / 2 / a.width;
  });
  expect(offset).toBeLessThan(0.03);
}

test('T10: the welcome screen has a yellow play button, and rules, scores and sound across the top', async ({
  page,
}) => {
  await page.goto('/tripeaks');
  await expectYellowPlay(button(page, 'Play'));
  const top = await page
    .getByRole('button')
    .evaluateAll((buttons) =>
      buttons
        .filter((it) => it.getBoundingClientRect().bottom < innerHeight / 5)
        .map((it) => it.ariaLabel),
    );
  expect(top).toEqual(['Rules', 'Scores', 'Turn sound off']);
  await expectAccessible(page);

  await button(page, 'Scores').click();
  await expect(page.getByRole('dialog', { name: 'Scores' })).toContainText('no score here yet');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Scores')).toBeFocused();

  await button(page, 'Turn sound off').click();
  await page.reload();
  await expect(button(page, 'Turn sound on')).toBeVisible();

  await expect(page.getByRole('radiogroup')).toHaveText('1 min 2 min 3 min 5 min Relaxed', {
    useInnerText: true,
  });
  await expect(radio(page, '3 min')).toBeChecked();
  await radio(page, '5 min').check();
  await button(page, 'Play').click();
  expect(await dealt(page)).toMatchObject({ game: 'tripeaks', seconds: 300, practice: null });
});

test('T11: the rules are illustrated pages to step through, with the yellow play button on each', async ({
  page,
}) => {
  await page.goto('/tripeaks');
  await button(page, 'Rules').click();
  const rules = page.getByRole('dialog');
  const [titles, pictures] = [new Set(), new Set()];
  for (let at = 1; at <= 7; at++) {
    await expect(rules).toContainText(`${at} of 7`);
    await expectYellowPlay(button(rules, 'Play'));
    await expect(rules.getByRole('img').locator('.laid').last()).toBeVisible();
    titles.add(await rules.getByRole('heading', { level: 3 }).innerText());
    pictures.add(await rules.getByRole('img').innerHTML());
    if (at < 7) await button(rules, 'Next page').click();
  }
  expect([titles.size, pictures.size]).toEqual([7, 7]);
  await expectAccessible(page);
  await page.keyboard.press('ArrowLeft');
  await expect(rules).toContainText('6 of 7');
  await button(rules, 'Play').click();
  expect(await dealt(page)).toMatchObject({ game: 'tripeaks', seconds: 180 });
});

test('the relaxed game counts and has no clock, a deal may be winnable, and both are remembered @site', async ({
  page,
}) => {
  await page.goto('/tripeaks');
  await radio(page, 'Relaxed').check();
  await page.getByLabel('Kind of deal').selectOption('Winnable: easy');
  await page.reload();
  await expect(radio(page, 'Relaxed')).toBeChecked();
  await button(page, 'Play').click();
  expect(await dealt(page)).toMatchObject({
    game: 'tripeaks',
    seconds: null,
    winnable: 'easy',
    practice: null,
  });
});

test('one press of Resume takes up a paused game @site', async ({ page, house }) => {
  const { id } = await house.post('/games', { game: 'tripeaks', seconds: 300 });
  await house.post(`/games/${id}/pause`);
  await page.goto('/tripeaks');
  await button(page, 'Resume').click();
  expect(await dealt(page)).toMatchObject({ id, status: 'playing' });
  await expect(button(page, 'Resume')).toHaveCount(0);
});
