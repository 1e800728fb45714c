import { Table } from '../tests/support/table.js';

/** In the page: presses Hint, and resolves with the ms until its notice shows. */
function timeHint() {
  return new Promise((resolve) => {
    const began = performance.now();
    const observer = new MutationObserver(() => {
      if (!document.querySelector('[data-notice]')) return;
      observer.disconnect();
      resolve(performance.now() - began);
    });
    observer.observe(document, { subtree: true, childList: true });
    const buttons = [...document.querySelectorAll('button')];
    buttons.find((it) => /^\s*Hint/.test(it.ariaLabel ?? it.textContent)).click();
  });
}

/** Follows hints until the game is over, or the table says how it will end. Gives their times. */
export async function followHints(page) {
  const table = new Table(page);
  const [notice, play] = [page.locator('[data-notice]'), table.button('Play it')];
  const times = [];
  for (;;) {
    const step = await table.settled();
    if ((await notice.count()) || (await table.dialog.count())) return times;
    times.push(await page.evaluate(timeHint));
    if (!(await play.count())) return times;
    await play.dispatchEvent('click');
    await page.waitForFunction(
      (before) => Number(document.querySelector('[data-step]')?.dataset.step) > before,
      step,
      { polling: 5 },
    );
  }
}
