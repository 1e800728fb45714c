import { PHONE } from '../support/table.js';
import { button, expect, link, saved, test } from './support.js';

/** Gives the browser a share sheet. It fails with the error named by `window.refusal`, if any. */
async function openSettings(page) {
  await page.addInitScript(() => {
    Object.assign(window, { shared: [], downloads: 0, tapped: true });
    navigator.canShare = ({ files }) => files.length > 0;
    navigator.share = async ({ files: [{ name, size }] }) => {
      window.shared.push({ name, size });
      if (window.refusal) throw new DOMException('', window.refusal);
    };
    Object.defineProperty(navigator.userActivation, 'isActive', { get: () => window.tapped });
    const { createObjectURL } = URL;
    URL.createObjectURL = (file) => (window.downloads++, createObjectURL(file));
  });
  await page.goto('/');
  await button(page, 'Settings').click();
  return link(page, 'Save to a file');
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a file goes to the share sheet, and is downloaded only if the sheet will not take it @site', async ({
    page,
  }) => {
    const save = await openSettings(page);
    const sheets = async (count) => {
      await expect.poll(() => page.evaluate(() => window.shared.length)).toBe(count);
      await expect(save).toHaveAttribute('aria-busy', 'false');
    };
    const set = (fields) => page.evaluate((it) => void Object.assign(window, it), fields);

    await save.tap();
    await sheets(1);
    const [{ name, size }] = await page.evaluate(() => window.shared);
    expect(name).toMatch(/^jackpeak-save-/);
    expect(size).toBeGreaterThan(100);

    // A long history takes longer to write than a tap lasts. The player then closes the sheet.
    await set({ tapped: false });
    await save.press('Enter');
    await expect(link(page, 'Ready: tap to save')).toBeVisible();
    await set({ tapped: true, refusal: 'AbortError' });
    await link(page, 'Ready: tap to save').press('Enter');
    await sheets(2);
    expect(await page.evaluate(() => window.downloads)).toBe(0);

    await set({ refusal: 'NotAllowedError' });
    await Promise.all([page.waitForEvent('download'), save.press('Enter')]);
  });
});

test('a computer downloads a file, though it has a share sheet', async ({ page }) => {
  await saved(page, await openSettings(page));
  expect(await page.evaluate(() => window.shared)).toEqual([]);
});
