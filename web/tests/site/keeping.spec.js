import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stakedWithAce, winnableGame } from '../support/deals.js';
import { House } from '../support/house.js';
import { jackpeak, Program } from '../support/program.js';
import { button, expect, expectAccessible, link, offer, test } from './support.js';

const RECORDS = [
  '/games?limit=100',
  '/me/stats',
  '/me/daily?game=vegas',
  '/leaderboard?seconds=3600',
  '/jackpot',
];

/** All that a player would miss. A line's number is the house's own, and may change. */
async function recordsIn(house) {
  const { balance, jackpot, active } = await house.get('/me');
  const { entries } = await house.get('/me/ledger?limit=100');
  const lists = await Promise.all(RECORDS.map(house.get));
  const { games } = await house.get('/me/export.json');
  return { balance, jackpot, active, entries, lists, games };
}

async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return file.path();
}

async function pick(page, file) {
  await page.goto('/');
  await button(page, 'Settings').click();
  await page.locator('input[type=file]').setInputFiles(file);
}

test('a save file goes from the program to the site and back, with equal records', async ({
  page,
  house,
  playwright,
}) => {
  const [laptop, newLaptop] = [new Program(), new Program()];
  const request = await playwright.request.newContext();
  try {
    const first = new House(await laptop.start(), request);
    for (const game of ['vegas', 'tripeaks']) {
      const { view, moves } = await winnableGame(first, game);
      await first.play(view, moves);
    }
    const daily = await first.start({ game: 'vegas', practice: { daily: '2026-01-01' } }, ['draw']);
    await first.post(`/games/${daily.id}/end`);
    const { view, ace } = await stakedWithAce(first);
    await first.play(view, [`${ace}-F`]);
    const played = await recordsIn(first);
    await laptop.kill();
    const file = join(laptop.data, 'save.json');
    jackpeak(['export', file, '--data', laptop.data]);

    await pick(page, file);
    await button(page, 'Replace with the file').click();
    await expect(page.getByRole('link', { name: /^Resume/ })).toBeVisible();
    expect(await recordsIn(house)).toEqual(played);

    await house.play(await house.get(`/games/${view.id}`), ['draw']);
    await house.post(`/games/${view.id}/end`);
    const playedOn = await recordsIn(house);
    expect(playedOn.balance).toBe(played.balance + 10);
    await page.goto('/');
    await button(page, 'Settings').click();
    const saved = await download(page, link(page, 'Save to a file'));

    jackpeak(['import', saved, '--data', newLaptop.data]);
    jackpeak(['audit', '--data', newLaptop.data]);
    expect(await recordsIn(new House(await newLaptop.start(), request))).toEqual(playedOn);
  } finally {
    await Promise.all([laptop.remove(), newLaptop.remove(), request.dispose()]);
  }
});

test('a damaged, oversized or too new save file is refused, and changes nothing', async ({
  page,
  site,
  house,
}, info) => {
  await house.start({ game: 'vegas', bet: 104 }, ['draw']);
  const save = await house.get('/me/save');
  const [text, before] = [JSON.stringify(save), await site.harness('dump')];
  const file = info.outputPath('save.json');

  for (const [content, size, refusal] of [
    [text.replace('"data":["', '"data":["AAAA'), null, /damaged/],
    [text, text.length >> 1, /damaged/],
    [text, 513 << 20, /too large/],
    [JSON.stringify({ ...save, jackpeak_save: 99 }), null, /newer Jackpeak/],
  ]) {
    writeFileSync(file, content);
    if (size) truncateSync(file, size);
    await pick(page, file);
    await expect(page.getByRole('dialog')).toContainText(refusal);
    await expect(button(page, 'Replace with the file')).toHaveCount(0);
  }
  expect(await site.harness('dump')).toEqual(before);
});

test('after a first game the lobby asks for lasting storage, and offers once to install and save', async ({
  page,
  house,
  table,
}) => {
  await page.addInitScript(() => {
    const persist = navigator.storage.persist.bind(navigator.storage);
    navigator.storage.persist = () => {
      sessionStorage.persist = 'asked';
      return persist();
    };
  });
  const asked = () => page.evaluate(() => sessionStorage.persist);
  const keep = offer(page, 'Keep your games');
  const playAndLeave = async () => {
    await table.open(await house.start({ game: 'vegas', bet: 104 }));
    await table.button('End Game').click();
    await table.dialog.getByRole('button', { name: 'End Game' }).click();
    await expect(link(page, 'Review')).toBeVisible();
    await expect(keep).toBeHidden();
    await page.keyboard.press('Escape');
    await link(page, 'Lobby').click();
  };

  await house.post(`/games/${(await house.start({ game: 'tripeaks' })).id}/pause`);
  await page.goto('/');
  await expect(page.getByTestId('jackpot')).toHaveText('£10.00');
  expect(await asked()).toBeUndefined();
  await playAndLeave();
  await expect(keep).toBeVisible();
  expect(await asked()).toBe('asked');

  // The browser's own offer, which a test's private profile never makes.
  await page.evaluate(() => {
    const prompt = async () => (window.prompted = true);
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await expectAccessible(page);
  await button(page, 'Install').click();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
  const saved = await download(page, link(page, 'Save a copy'));
  expect((await house.post('/me/save/check', JSON.parse(readFileSync(saved)))).balance).toBe(9896);

  await playAndLeave();
  await link(page, 'History').click();
  await expect(link(page, 'Review')).toHaveCount(2);
  await page.goBack();
  await expect(page.getByTestId('jackpot')).toHaveText('£10.20');
  await expect(keep).toBeHidden();
});

test('lasting storage is asked for again after a refusal, and Settings says how things stand', async ({
  page,
  house,
  table,
}) => {
  await page.addInitScript(() => {
    localStorage['jackpeak.keeping.v1'] ??= '{"offered":true}';
    Object.assign(window, { asked: 0, lasting: false, answer: () => false });
    navigator.storage.persisted = async () => window.lasting;
    navigator.storage.persist = async () => (window.asked++, window.answer());
  });
  const game = await house.start({ game: 'vegas', bet: 104 });
  await house.post(`/games/${game.id}/end`);
  await table.open(game);
  const [start, DAY] = [Date.now(), 24 * 3_600_000];
  await page.clock.setFixedTime(start);
  const settingsAfter = async (asked, says) => {
    await page.evaluate(() => (location.hash = '/history'));
    await expect(link(page, 'Review')).toBeVisible();
    await page.evaluate(() => (location.hash = '/'));
    await button(page, 'Settings').click();
    await expect(page.getByRole('dialog')).toContainText(says);
    await expect.poll(() => page.evaluate(() => window.asked)).toBe(asked);
  };

  await settingsAfter(1, 'may erase your games');
  await expectAccessible(page);
  // This time it is put to the player, who does not answer, and is then left in peace for a week.
  await page.evaluate(() => void (window.answer = () => new Promise(() => {})));
  await settingsAfter(2, 'may erase your games');
  await page.clock.setFixedTime(start + 6 * DAY);
  await settingsAfter(2, 'may erase your games');
  await page.clock.setFixedTime(start + 8 * DAY);
  await page.evaluate(() => void (window.answer = () => (window.lasting = true)));
  await settingsAfter(3, 'will keep your games');
});

test('the fairness dialog says that this device deals the cards', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Fair deals').click();
  await expect(page.getByRole('dialog')).toContainText(
    /This device deals.*nothing to anyone else/s,
  );
});
