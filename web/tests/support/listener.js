import { expect } from '@playwright/test';
import { cardName } from './table.js';

/** A player who cannot see: they press keys, and hear the focused thing's name and the announcements. */
export class Listener {
  constructor(page) {
    this.page = page;
  }

  async press(key) {
    await this.page.keyboard.press(key);
  }

  focused = () => this.page.evaluate(() => (document.activeElement.ariaLabel ?? '').toLowerCase());

  /** Presses `key`, and waits for a new announcement that holds `expected`. */
  async hear(key, expected) {
    await this.page.evaluate(() => (window.heard = [...document.querySelectorAll('[role=log] p')]));
    await this.press(key);
    const said = (text) =>
      [...document.querySelectorAll('[role=log] p')].find(
        (line) => !window.heard.includes(line) && line.textContent.toLowerCase().includes(text),
      )?.textContent;
    const found = await this.page.waitForFunction(said, expected, { polling: 5, timeout: 30_000 });
    return (await found.jsonValue()).toLowerCase();
  }

  async seek(key, name) {
    for (let tries = 0; !(await this.focused()).includes(name); tries++) {
      expect(tries, `looking for the ${name}`).toBeLessThan(14);
      await this.press(key);
    }
  }

  async playVegas(move) {
    const [card, to] = move.split('-');
    if (move === 'draw') return this.hear('d', 'drew');
    if (card === 'flip') return this.press(to).then(() => this.hear('Enter', `on pile ${to}`));
    const name = cardName(card);
    const place = (await this.hear('r', 'stock')).split('. ').find((part) => part.includes(name));
    await this.press(/^pile (\d)/.exec(place)?.[1] ?? (place.startsWith('waste') ? 'w' : 'f'));
    await this.seek(place.startsWith('pile') ? 'ArrowUp' : 'f', name);
    if (to === 'F') return this.hear('Enter', `${name} to`);
    await this.press('Space');
    return this.hear(to, `to pile ${to}`);
  }

  async playTriPeaks(move) {
    if (move === 'draw') return this.hear('d', 'drew');
    await this.seek('ArrowRight', cardName(move));
    return this.hear('Enter', `${cardName(move)} to waste`);
  }
}
