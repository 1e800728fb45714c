import { wordsOf } from '../tests/support/words.js';

const press = (page, code, id, exact = false) =>
  page
    .getByRole('main')
    .getByRole('button', { name: wordsOf(code)(id), exact })
    .click();

/** The presses that lead from the lobby to a dealt table, in the language `code`. */
export const FROM_THE_LOBBY = {
  vegas: async (page, code) => {
    await page.locator('a[href$="/vegas"]').first().click();
    await press(page, code, 'vegas-deal-for');
  },
  tripeaks: async (page, code) => {
    await page.locator('a[href$="/tripeaks"]').first().click();
    await press(page, code, 'welcome-play', true);
  },
  // A new player is asked which Klondike they want.
  klondike1: async (page, code) => {
    const say = wordsOf(code);
    await page
      .getByRole('main')
      .getByRole('button', { name: say('name-klondike') })
      .first()
      .click();
    await page.getByRole('button', { name: say('screen-deal-name', 'none') }).click();
  },
};

/** As if it had been chosen in Settings. */
export const chooseLanguage = (page, chosen) =>
  page.addInitScript(
    (text) => (localStorage['jackpeak.language.v1'] = text),
    JSON.stringify({ chosen }),
  );
