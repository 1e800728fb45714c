import { Table } from '../tests/support/table.js';

/** In the page: presses Hint, and resolves with the ms until its notice shows. */
function timeHint() {
  const buttons = [...document.querySelectorAll('button')];
  const hint = buttons.find((it) => /^\s*Hint/.test(it.ariaLabel ?? it.textContent));
  return new Promise((resolve, reject) => {
    const began = performance.now();
    const observer = new MutationObserver(() => {
      if (!document.querySelector('[data-notice]')) return;
      observer.disconnect();
      resolve(performance.now() - began);
    });
    observer.observe(document, { subtree: true, childList: true });
    setTimeout(() => reject(new Error('No hint came.')), 10_000);
    hint.click();
  });
}

/** In the page: whether the last hint has been played out, or the game's result is showing. */
function isAtRest() {
  const buttons = [...document.querySelectorAll('button:enabled:not([aria-disabled=true])')];
  const isHint = (it) => /^\s*Hint/.test(it.ariaLabel ?? it.textContent);
  return buttons.some(isHint) || !!document.querySelector('dialog[open], [data-notice]');
}

/** Follows hints until the game is over, or the table says how it will end. Gives their times. */
export async function followHints(page) {
  const table = new Table(page);
  const notice = page.locator('[data-notice]');
  const play = notice.getByRole('button', { name: /^(Play it|Draw)$/ });
  const times = [];
  for (;;) {
    await page.waitForFunction(isAtRest, null, { polling: 5 });
    const step = await table.settled();
    if (await notice.or(table.dialog).count()) return times;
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
