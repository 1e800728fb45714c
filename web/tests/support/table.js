import { expect } from '@playwright/test';

const RANKS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const SUITS = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };

export const cardName = (card) => `${RANKS['A23456789TJQK'.indexOf(card[0])]} of ${SUITS[card[1]]}`;

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Plays on the page's table as a person does, finding cards and piles by their accessible names. */
export class Table {
  #lastTap = { x: -100, y: -100 };

  /** With `touch`, a finger does all that the mouse would. */
  constructor(page, { touch = false } = {}) {
    this.page = page;
    this.touch = touch;
    this.element = page.getByRole('application');
    this.log = page.getByRole('log', { name: 'Announcements' });
    this.dialog = page.getByRole('dialog');
  }

  async open({ id }) {
    await this.page.goto(`/games/${id}`);
    await this.settled();
    return this;
  }

  /** The id of the game on the table. */
  get id() {
    return this.page.url().split('/').at(-1);
  }

  #named(pattern) {
    return this.element.getByLabel(new RegExp(pattern, 'i'));
  }

  /** What is pressed to play a card. */
  card = (card) => this.#named(cardName(card));

  /** The top of 'stock', 'waste', a foundation by its suit, or a tableau pile by its number. */
  pile(pile) {
    const name = SUITS[pile] ? `${SUITS[pile]} foundation` : Number(pile) ? `pile ${pile}` : pile;
    return this.#named(`^${name},`).last();
  }

  /** The picture of a card. */
  face = (card) => this.page.locator(`[data-card="${card}"]`);
  button = (name) => this.page.getByRole('button', { name, exact: true });
  /** The sum or count shown under `name`. */
  figure = (name) => this.page.getByRole('group', { name, exact: true }).locator('strong');
  notice = (text) => this.page.locator('[data-notice]', { hasText: text });

  /** Waits until no move is on its way, or until the game is at `step`. Gives the step. */
  async settled(step) {
    const reached = (wanted) => {
      const now = document.querySelector('[data-step]:has([data-pile])')?.dataset.step;
      return now !== undefined && (wanted === undefined || now === String(wanted)) && now;
    };
    const found = await this.page.waitForFunction(reached, step, { polling: 5, timeout: 30_000 });
    return Number(await found.jsonValue());
  }

  /** Waits until every card has stopped. */
  async still() {
    await this.page.waitForFunction(() => document.getAnimations().length === 0);
  }

  /** A point on the strip of a card that shows even in a fan. */
  async point(locator) {
    await this.page.waitForFunction(() => !document.querySelector('[data-behind]'), null, {
      polling: 2,
    });
    return locator.evaluate((element) => {
      const { x, y, width } = element.getBoundingClientRect();
      return { x: x + width * 0.35, y: y + width * 0.15 };
    });
  }

  /** Sends a touch event, as if it came at `timestamp` (seconds) if that is given. */
  async finger(type, point, timestamp) {
    this.cdp ??= await this.page.context().newCDPSession(this.page);
    await this.cdp.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: point ? [point] : [],
      timestamp,
    });
  }

  async click(locator, { hurried = false } = {}) {
    const { x, y } = await this.point(locator);
    if (!this.touch) return this.page.mouse.click(x, y);
    // Two quick taps in one place are a double tap, which plays one card only.
    const near = Math.hypot(x - this.#lastTap.x, y - this.#lastTap.y) < 30;
    if (near && !hurried) await this.page.waitForTimeout(400);
    this.#lastTap = { x, y };
    await this.page.touchscreen.tap(x, y);
  }

  /** Presses at `from` and carries to `to`. Gives the function that lets go. */
  async carry(from, to) {
    if (this.touch) {
      await this.finger('touchStart', from);
      await this.finger('touchMove', to);
      return () => this.finger('touchEnd');
    }
    const { mouse } = this.page;
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y);
    return () => mouse.up();
  }

  async drag(card, pile) {
    const letGo = await this.carry(
      await this.point(this.card(card)),
      await this.point(this.pile(pile)),
    );
    await letGo();
  }

  /** Makes a move without waiting for the house: a drag to a tableau pile, else a click. */
  async make(move) {
    const [what, to] = move.split('-');
    if (move === 'undo') await this.button('Undo').click();
    else if (what !== 'flip' && Number(to)) await this.drag(what, to);
    else await this.click(this.clicked(move), { hurried: move === 'draw' });
  }

  /** What is clicked to make a move that needs no drag. */
  clicked(move) {
    const [what, to] = move.split('-');
    return what === 'draw' ? this.pile('stock') : what === 'flip' ? this.pile(to) : this.card(what);
  }

  async play(moves) {
    let step = await this.settled();
    for (const move of moves) {
      await this.make(move);
      await this.settled(++step);
    }
  }

  /** Every card that shows, as `pile:card`, to tell whether two tables are the same. */
  picture() {
    return this.page.$$eval('[data-pile]:not(.buried)', (cards) => {
      const lowestFirst = cards.toSorted((a, b) => a.style.zIndex - b.style.zIndex);
      const byPlace = new Map(lowestFirst.map((card) => [card.style.transform, card.dataset]));
      return [...byPlace.values()].map(({ pile, card }) => `${pile}:${card ?? '??'}`).sort();
    });
  }

  /** All 52 cards are there, and each that can be pressed lies exactly under its button. */
  async expectAtRest() {
    await this.settled();
    await this.still();
    await expect(this.page.locator('[data-pile]')).toHaveCount(52);
    for (const card of await this.page.$$eval('[data-card]', (all) =>
      all.map((it) => it.dataset.card),
    )) {
      if (!(await this.card(card).count())) continue;
      const [face, spot] = [
        await this.face(card).boundingBox(),
        await this.card(card).boundingBox(),
      ];
      expect(Math.hypot(face.x - spot.x, face.y - spot.y), card).toBeLessThan(2);
    }
  }
}

/** Holds requests back from the house until the returned function is called. */
export async function hold(page, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}

export const holdMoves = (page) => hold(page, '**/moves');
