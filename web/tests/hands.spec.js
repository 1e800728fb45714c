import { draws, EASY_PEAKS, EASY_VEGAS, VEGAS, winnableGame, words } from './support/deals.js';
import { expect, test } from './support/fixtures.js';
import { holdMoves, PHONE } from './support/table.js';

test('a drag lights the legal piles, and a drop that only touches one lands on it', async ({
  page,
  house,
  table,
}) => {
  await table.open(await house.start(VEGAS));
  const [from, to] = [await table.point(table.card('6S')), await table.point(table.card('7H'))];
  const { width } = await table.card('7H').boundingBox();
  // Mostly over pile 4, which does not take it, and far too low.
  const letGo = await table.carry(from, { x: to.x + width * 0.8, y: to.y + 2 * width });
  await expect(page.locator('.lit')).toHaveCount(2);
  await letGo();
  await table.settled(1);
  await expect(table.pile(3)).toHaveAccessibleName(/six of spades/);
});

test('lifting the top waste or foundation card shows the one under it', async ({
  page,
  house,
  table,
}) => {
  await table.open(await house.start(VEGAS, [...words('AS-F 2S-F'), ...draws(4)]));
  for (const [top, under] of [
    ['QC', '6C'],
    ['2S', 'AS'],
  ]) {
    const home = await table.face(top).boundingBox();
    const letGo = await table.carry(await table.point(table.card(top)), { x: 20, y: 690 });
    await expect
      .poll(async () => (await table.face(top).boundingBox()).y)
      .toBeGreaterThan(home.y + home.height);
    await expect(table.face(under).locator('svg')).toBeVisible();
    await letGo();
  }
  await expect(page.locator('.lit')).toHaveCount(0);
  await table.expectAtRest();
});

test('a drawn card sets off alone, and the stock closes up behind it', async ({
  page,
  house,
  table,
}) => {
  const places = () =>
    page.$$eval('[data-pile]', (cards) => cards.map(({ style }) => style.transform).sort());
  await table.open(await house.start(EASY_PEAKS.request));
  await page.evaluate(async () => {
    // A late typeface could resize the table, and so move every card.
    await document.fonts.ready;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    window.moved = [];
    const note = (changes) => {
      const piles = [...new Set(changes.map(({ target }) => target))].map((it) => it.dataset.pile);
      window.moved.push(piles);
    };
    const observer = new MutationObserver(note);
    for (const card of document.querySelectorAll('[data-pile]')) {
      observer.observe(card, { attributeFilter: ['style'] });
    }
  });
  await table.play(['draw']);
  const [first, second] = await page.evaluate(() => window.moved);
  expect(first).toEqual(['waste']);
  expect(second).toEqual(Array(22).fill('stock'));

  const rested = await places();
  await table.open({ id: table.id });
  await expect.poll(places).toEqual(rested);
});

test('moves made ahead of the house are shown at once, and all arrive in order', async ({
  page,
  house,
  table,
}) => {
  await table.open(await house.start(VEGAS));
  const release = await holdMoves(page);
  // 2S cannot go up until the ace has, and 7H is dragged with a card that is not yet on it.
  for (const move of words('AS-F 2S-F 6S-3 7H-4 draw draw')) await table.make(move);
  await expect(table.face('AS')).toHaveAttribute('data-pile', 'S');
  await expect(table.face('6S')).toHaveAttribute('data-pile', '4');
  await expect(table.pile('stock')).toHaveAccessibleName('Stock, 22 cards');
  // The player has not seen this card, so a click cannot have meant it.
  await table.click(table.pile('waste'));

  release();
  await table.settled(6);
  await house.post(`/games/${table.id}/end`);
  expect((await house.get(`/games/${table.id}/receipt`)).moves).toEqual(
    words('AS-F 2S-F 6S-3 7H-4 draw draw'),
  );
});

test('a queued move that proves illegal springs back, and those after it are still played', async ({
  page,
  house,
  table,
}) => {
  await table.open(await house.start(EASY_PEAKS.request));
  const release = await holdMoves(page);
  for (const move of words('AC 9C 2C')) await table.make(move);
  release();
  await table.settled(2);
  await expect(table.face('9C')).toHaveAttribute('data-pile', 'peaks');
  await table.expectAtRest();
});

test('triple clicks lose no card, and a double click never plays the card underneath', async ({
  page,
  house,
  table,
}) => {
  await table.open(await house.start(VEGAS, words('AS-F 2S-F flip-2 draw AH-F draw draw')));
  const clicks = async (locator, clickCount) => {
    const { x, y } = await table.point(locator);
    // The delay lets each move be answered before the next click.
    await page.mouse.click(x + 25, y + 30, { clickCount, delay: 60 });
    return table.settled();
  };
  expect(await clicks(table.card('7H'), 3)).toBe(8);
  await expect(table.pile(3)).toHaveAccessibleName(/face-down/);
  expect(await clicks(table.card('6C'), 2)).toBe(9);
  await expect(table.pile('waste')).toHaveAccessibleName(/two of hearts, can move/);
  expect(await clicks(table.pile(1), 3)).toBe(9);
  expect(await clicks(table.pile('C'), 3)).toBe(9);
  expect(await clicks(table.pile('stock'), 3)).toBe(12);
  await table.expectAtRest();
});

test('a double click on Deal stakes once, and plays no card', async ({ page, house, table }) => {
  await page.goto('/vegas');
  const { x, y } = await table.point(table.button('Deal for £1.04'));
  await page.mouse.click(x, y, { clickCount: 2 });
  await table.settled(0);
  expect((await house.get('/me')).balance).toBe(9896);

  // The second click of a pair, come down on a card that has only just been dealt.
  const card = await table.point(table.pile(7));
  await page.mouse.move(card.x, card.y);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await table.settled()).toBe(0);
  await expect(table.notice('nowhere to go')).toHaveCount(0);
});

test('a click with 5 px of drift is a click', async ({ house, table }) => {
  await table.open(await house.start(VEGAS));
  const { x, y } = await table.point(table.card('AS'));
  await (
    await table.carry({ x, y }, { x: x + 3, y: y + 4 })
  )();
  await expect(table.pile('S')).toHaveAccessibleName(/ace of spades/);
});

test("a screen reader's click, with no pointer behind it, plays the card", async ({
  house,
  table,
}) => {
  await table.open(await house.start(VEGAS));
  await table.card('AS').dispatchEvent('click');
  await table.settled(1);
});

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('a refused move shakes, springs back and says why', async ({ page, house, table }) => {
    await table.open(await house.start(VEGAS));
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...args) {
        window.shaken = this.closest('[data-card]')?.dataset.card ?? window.shaken;
        return animate.apply(this, args);
      };
    });
    const refusal = page.waitForResponse((response) => response.status() === 422);
    await table.drag('7H', 7);
    await expect(table.notice((await (await refusal).json()).detail)).toBeVisible();
    expect(await page.evaluate(() => window.shaken)).toBe('7H');
    await table.click(table.card('KD'));
    await expect(table.notice('The king of diamonds has nowhere to go.')).toBeVisible();
    await table.expectAtRest();
    expect(await table.settled()).toBe(0);
  });

  test('undo pressed many times during an animation leaves every card in its pile, and movable', async ({
    page,
    house,
    table,
  }) => {
    await table.open(await house.start(VEGAS));
    const before = await table.picture();
    for (const move of words('AS-F 6S-3 7H-4 draw')) await table.make(move);
    for (let press = 0; press < 10; press++) await page.keyboard.press('u');
    await table.settled(8);
    await table.expectAtRest();
    expect(await table.picture()).toEqual(before);
    await table.play(words('6S-3 AS-F'));
  });

  test('a card can be played while the deal is still in the air', async ({ page, table }) => {
    await page.goto('/vegas');
    await table.button('Deal for £1.04').click();
    await table.play(['draw']);
    await table.expectAtRest();
  });

  test('dragging a card while the game finishes itself breaks nothing', async ({
    page,
    house,
    table,
  }) => {
    await table.open(
      await house.start(EASY_VEGAS.request, [...EASY_VEGAS.moves.slice(0, -6), 'draw']),
    );
    const from = await table.point(table.card('KD'));
    await expect(table.button('Finish')).toBeVisible();
    const release = await holdMoves(page);
    await table.button('Finish').click();
    await expect(table.face('KD')).toHaveAttribute('data-pile', 'D');
    const letGo = await table.carry(await table.point(table.pile('C')), {
      x: from.x,
      y: from.y + 300,
    });
    release();
    await expect(table.dialog).toHaveAccessibleName('You won!');
    await letGo();
    await page.keyboard.press('Escape');
    await table.expectAtRest();
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const game of ['tripeaks', 'vegas']) {
    test(`${game} is won by touch alone${game === 'vegas' ? ' @long' : ''}`, async ({
      house,
      table,
    }) => {
      const { view, moves } = await winnableGame(house, game);
      await table.open(view);
      await table.play(moves);
      await expect(table.dialog).toHaveAccessibleName(/^(You won|Cleared)/);
    });
  }

  test('quick taps on the stock each draw once, with no zoom, selection or scroll', async ({
    page,
    house,
    table,
  }) => {
    await table.open(await house.start(VEGAS));
    const { x, y } = await table.point(table.pile('stock'));
    for (let tap = 0; tap < 12; tap++) await page.touchscreen.tap(x, y);
    expect(await table.settled()).toBe(12);
    const side = () => [visualViewport.scale, String(getSelection()), scrollX, scrollY];
    expect(await page.evaluate(side)).toEqual([1, '', 0, 0]);
  });

  test('a tap with 5 px of drift is a tap, and a double tap plays one card', async ({
    house,
    table,
  }) => {
    await table.open(await house.start(VEGAS));
    const { x, y } = await table.point(table.card('7H'));
    const start = Date.now() / 1000;
    for (const time of [start, start + 0.08]) {
      await table.finger('touchStart', { x, y: y + 20 }, time);
      await table.finger('touchMove', { x: x + 3, y: y + 24 }, time + 0.01);
      await table.finger('touchEnd', null, time + 0.02);
      expect(await table.settled()).toBe(1);
    }
    await expect(table.pile(3)).toHaveAccessibleName(/face-down/);
  });

  test('a quick second tap turns the card that the first uncovered, but a third does not play it', async ({
    house,
    table,
  }) => {
    let time = Date.now() / 1000;
    for (const gap of [0.15, 0.33]) {
      await table.open(await house.start(VEGAS, ['AS-F']));
      const { x, y } = await table.point(table.card('2S'));
      const steps = [];
      time += 1;
      for (let tap = 0; tap < 3; tap++) {
        await table.finger('touchStart', { x, y: y + 20 }, (time += gap));
        await table.finger('touchEnd', null, time + 0.02);
        steps.push(await table.settled());
      }
      expect(steps).toEqual([2, 3, 3]);
      await expect(table.pile(2)).toHaveAccessibleName(/three of spades/);
    }
  });

  test('a slow tap is a tap, though a safe card is waiting', async ({ house, table }) => {
    await table.open(await house.start({ game: 'vegas', practice: { number: 4 } }));
    const now = Date.now() / 1000;
    await table.finger('touchStart', await table.point(table.card('9S')), now);
    await table.finger('touchEnd', null, now + 0.65);
    await table.settled(1);
    expect((await house.get(`/games/${table.id}`)).last_move).toBe('9S-2');
  });

  test('by its setting, a tap picks a card up and a second gives its place', async ({
    page,
    house,
    table,
  }) => {
    await page.addInitScript(() => (localStorage['jackpeak.settings.v1'] = '{"tapToPlace":true}'));
    const view = await house.start({ game: 'klondike1', practice: { number: 17 } });
    expect(view.clicks['5D']).toBe('5D-2');
    await table.open(view);
    const lit = page.locator('.lit');
    await table.click(table.card('5D'));
    await expect(lit).toHaveCount(2);
    await table.click(table.card('5D'));
    await expect(lit).toHaveCount(0);
    await table.click(table.card('5D'));
    await table.click(table.pile(3));
    await expect(table.face('5D')).toHaveAttribute('data-pile', '3');

    // Another card takes the place of the one in hand, and a double tap plays as a tap otherwise does.
    await table.open(await house.start(VEGAS));
    await table.click(table.card('6S'));
    const [point, now] = [await table.point(table.card('AS')), Date.now() / 1000];
    for (const time of [now + 1, now + 1.15]) {
      await table.finger('touchStart', point, time);
      await table.finger('touchEnd', null, time + 0.02);
    }
    await expect(table.face('AS')).toHaveAttribute('data-pile', 'S');
  });

  test('in the peaks, a quick tap plays a neighbour where it showed, but not where it was covered', async ({
    house,
    table,
  }) => {
    await table.open(await house.start(EASY_PEAKS.request));
    let time = Date.now() / 1000;
    const tapTwice = async (card, second) => {
      // Each card of the bottom row lies over its left neighbour.
      const { x, y, height } = await table.card(card).boundingBox();
      time += 1;
      for (const across of [5, second]) {
        await table.finger('touchStart', { x: x + across, y: y + height * 0.8 }, (time += 0.1));
        await table.finger('touchEnd', null, (time += 0.02));
        await table.settled();
      }
      return table.settled();
    };
    expect(await tapTwice('AC', -5)).toBe(2);
    expect(await tapTwice('3C', 4)).toBe(3);
  });
});

test.describe('under a seeded storm of clicks, drags and keys on a slow link', () => {
  test.use({ reducedMotion: 'no-preference' });

  for (const request of [VEGAS, EASY_PEAKS.request]) {
    test(`the ${request.game} table comes to rest as the house has it`, async ({
      page,
      house,
      table,
    }) => {
      let seed = 52;
      const pick = (list) => list[(seed = (seed * 48_271) % 2_147_483_647) % list.length];
      await table.open(await house.start(request));
      await page.route('**/moves', (route) =>
        page.waitForTimeout(80).then(
          () => route.continue(),
          () => {},
        ),
      );
      const points = await page.$$eval('[data-spot]', (spots) =>
        spots
          .map((spot) => spot.getBoundingClientRect())
          .map(({ x, y }) => ({ x: x + 30, y: y + 40 })),
      );
      for (let act = 0; act < 50; act++) {
        const [from, to, key] = [pick(points), pick(points), pick([...'uyda2357f ', 'Enter'])];
        await pick([
          () => page.mouse.click(from.x, from.y),
          async () => (await table.carry(from, to))(),
          () => page.keyboard.press(key),
        ])();
      }
      await page.keyboard.press('Escape');
      await table.expectAtRest();
      expect(await table.settled()).toBeGreaterThan(0);
      const shown = await table.picture();
      await table.open({ id: table.id });
      expect(await table.picture()).toEqual(shown);
    });
  }
});
