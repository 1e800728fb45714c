/** The presses that lead from the lobby to a dealt table. */
export const FROM_THE_LOBBY = {
  vegas: async (page) => {
    await page.locator('a[href$="/vegas"]').first().click();
    await page.getByRole('button', { name: /^Deal for/ }).click();
  },
  tripeaks: async (page) => {
    await page.locator('a[href$="/tripeaks"]').first().click();
    await page.getByRole('button', { name: 'Play', exact: true }).click();
  },
  klondike1: (page) => page.locator('a[href$="/klondike1"]').click(),
};
