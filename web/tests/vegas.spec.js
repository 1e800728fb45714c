import { draws, stakedWithAce, VEGAS, vegasDeal, words } from './support/deals.js';
import { expect, test } from './support/fixtures.js';

const pounds = (pence) => `£${(pence / 100).toFixed(2)}`;

test('V1, V2: thirteen piles, and each foundation shows its own suit', async ({
  page,
  house,
  table,
}) => {
  await table.open(await house.start(VEGAS));
  await expect(page.locator('[data-slot]')).toHaveCount(13);
  await expect(page.locator('[data-card]')).toHaveCount(7);
  const symbols = new Set();
  for (const suit of 'CDHS') {
    await expect(table.pile(suit)).toHaveAccessibleName(/foundation, empty$/);
    const symbol = page.locator(`[data-slot="${suit}"] svg`);
    await expect(symbol).toBeVisible();
    symbols.add(await symbol.innerHTML());
  }
  expect(symbols.size).toBe(4);
});

test('V3: three waste cards are visible at most, and only the top one moves', async ({
  page,
  house,
  table,
}) => {
  await table.open(await house.start(VEGAS));
  await table.play(draws(5));
  await expect(page.locator('[data-pile="waste"]:visible')).toHaveCount(3);
  // 6C would go on 7H, but it lies under two cards.
  await table.click(table.face('6C'));
  await expect(table.card('6C')).toHaveCount(0);
  await table.play(['draw']);
  await expect(table.pile(3)).toHaveAccessibleName(/seven of hearts/);
});

test('V4: the stock turns one card a click; once empty it looks finished and does nothing', async ({
  page,
  house,
  table,
}) => {
  await table.open(await house.start(VEGAS));
  await table.play(['draw']);
  await expect(table.pile('waste')).toHaveAccessibleName(/ace of hearts/);
  await table.play(draws(23));
  await expect(table.pile('stock')).toHaveAccessibleName('Stock, finished');
  await expect(page.locator('[data-pile="stock"]')).toHaveCount(0);
  // A cross, and no circling arrow.
  await expect(page.locator('[data-slot="stock"] svg')).toHaveClass(/lucide-x\b/);

  const before = await table.picture();
  await table.click(table.pile('stock'));
  expect(await table.settled()).toBe(24);
  expect(await table.picture()).toEqual(before);
});

test('V6, V8, V9: stacks are dragged whole, and cards come back from a foundation', async ({
  house,
  table,
}) => {
  await table.open(await house.start(vegasDeal(['AS', '2H', '7H', '8C', '6S', 'KD'])));
  await table.play(words('6S-3 7H-4 AS-F KD-1 AS-2'));
  await expect(table.pile(4)).toHaveAccessibleName(/six of spades/);
  await expect(table.pile(1)).toHaveAccessibleName(/king of diamonds/);
  await expect(table.pile('S')).toHaveAccessibleName(/empty/);
  await table.expectAtRest();
});

test('V10: a bared card stays face down until it is clicked', async ({ house, table }) => {
  await table.open(await house.start(VEGAS));
  await table.play(words('7H-4 draw'));
  await expect(table.pile(3)).toHaveAccessibleName(/face-down card, can be turned/);
  await table.play(['flip-3']);
  await expect(table.pile(3)).toHaveAccessibleName(/nine of diamonds/);
});

test('V11: a click moves a card to its foundation, else to the leftmost pile, and never down from a foundation', async ({
  house,
  table,
}) => {
  await table.open(await house.start(vegasDeal(['AS', '2H', '7H', '8C', '6S', '7D'], '5D')));
  const lands = async (card, pile) => {
    await table.click(table.card(card));
    await table.settled();
    await expect(table.face(card)).toHaveAttribute('data-pile', pile);
  };
  await lands('AS', 'S');
  await lands('6S', '3');
  await lands('7H', '4');
  await table.play(['draw']);
  await lands('5D', '4');
  await lands('AS', 'S');
  expect(await table.settled()).toBe(5);

  // That click picked the ace up, and a second puts it down, for those who cannot drag.
  await table.click(table.card('2H'));
  await expect(table.face('AS')).toHaveAttribute('data-pile', '2');
});

test('V12: Undo takes back the last move only, and never a draw', async ({ house, table }) => {
  const { view, ace } = await stakedWithAce(house);
  await table.open(view);
  await expect(table.button('Undo')).toBeDisabled();
  await table.play([`${ace}-F`, 'undo']);
  await expect(table.pile(ace[1])).toHaveAccessibleName(/empty/);
  await expect(table.button('Undo')).toBeDisabled();
  await table.play([`${ace}-F`, 'draw']);
  await expect(table.button('Undo')).toBeDisabled();
});

test('V13, V14: arrows beside the word Bet lower and raise it, and Win Rate follows', async ({
  page,
  table,
}) => {
  await page.goto('/vegas');
  const [lower, raise] = [table.button('Lower the bet'), table.button('Raise the bet')];
  await expect(table.figure('Bet')).toHaveText('£1.04');
  const word = await page.getByText('Bet', { exact: true }).boundingBox();
  const [left, right] = [await lower.boundingBox(), await raise.boundingBox()];
  expect(left.x + left.width).toBeLessThanOrEqual(word.x + 1);
  expect(right.x).toBeGreaterThanOrEqual(word.x + word.width - 1);
  for (const { y, height } of [left, right])
    expect(Math.abs(y + height / 2 - word.y - word.height / 2)).toBeLessThan(2);

  await lower.click();
  await expect(lower).toBeDisabled();
  for (const [bet, rate] of [
    [52, 5],
    [104, 10],
    [260, 25],
    [520, 50],
    [1040, 100],
  ]) {
    if (bet > 52) await raise.click();
    await expect(table.figure('Bet')).toHaveText(pounds(bet));
    await expect(table.figure('Win Rate')).toHaveText(pounds(rate));
  }
  await expect(raise).toBeDisabled();
  await expect(page.getByRole('group', { name: 'Win Rate' })).toContainText('a card');

  await table.button('New Game').click();
  await table.settled();
  await expect(lower).toBeDisabled();
  await expect(table.figure('Bet')).toHaveText('£10.40');
});

test('V15: Amount Won is always foundation cards times Win Rate, up, down and undone', async ({
  house,
  table,
}) => {
  const red = (card) => 'DH'.includes(card[1]);
  const { seed, deal } = await house.seedFor(
    ([ace, , two]) => ace[0] === 'A' && two[0] === '2' && red(ace) !== red(two),
  );
  await table.open(await house.start({ game: 'vegas', bet: 260, client_seed: seed }));
  const [up, down] = [`${deal[0]}-F`, `${deal[0]}-2`];
  const round = [
    [up, 25],
    [down, 0],
    [up, 25],
    ['undo', 0],
  ];
  for (const [move, won] of [...round, ...round, ...round]) {
    await table.play([move]);
    await expect(table.figure('Amount Won')).toHaveText(pounds(won));
    await expect(table.page.getByRole('meter')).toHaveText(`${won ? 10 : 11} cards to a profit`);
  }
});

test('V16, V17: New Game takes the bet from the Balance and deals, and the Jackpot grows', async ({
  page,
  table,
}) => {
  await page.goto('/vegas');
  await expect(table.figure('Balance')).toHaveText('£100.00');
  await expect(table.figure('Jackpot')).toHaveText('£10.00');
  await expect(page.getByText('Play money only', { exact: true })).toBeVisible();
  await table.button('Deal for £1.04').click();
  await expect(table.pile('stock')).toHaveAccessibleName('Stock, 24 cards');
  await expect(table.figure('Balance')).toHaveText('£98.96');
  await expect(table.figure('Jackpot')).toHaveText('£10.10');
});

test('V18: End Game can be cancelled; confirmed, it pays Amount Won', async ({ house, table }) => {
  const { view, ace } = await stakedWithAce(house, 260);
  await table.open(view);
  await table.play([`${ace}-F`]);
  await table.button('End Game').click();
  await expect(table.dialog).toContainText('You will be paid £0.25 for 1 card');
  await table.button('Keep playing').click();
  await table.play(['draw']);
  await expect(table.figure('Balance')).toHaveText('£97.40');

  await table.button('End Game').click();
  await table.dialog.getByRole('button', { name: 'End Game' }).click();
  await expect(table.dialog.getByRole('definition').first()).toHaveText('−£2.35');
  await expect(table.dialog).toContainText(/Paid\s*£0.25/);
  await expect(table.dialog).toContainText('£97.65');
  expect((await house.get('/me')).balance).toBe(9765);
});

/** The first pile's ace goes up. Once the stock is gone, nothing else can move. */
function oneCardOnly(deal) {
  const rank = (card) => 'A23456789TJQK'.indexOf(card[0]) + 1;
  const red = (card) => 'DH'.includes(card[1]);
  const open = [2, 5, 9, 14, 20, 27, 51].map((at) => deal[at]);
  const goesOn = (a) => open.some((b) => rank(b) === rank(a) + 1 && red(a) !== red(b));
  return rank(deal[0]) === 1 && open.every((it) => rank(it) > 2 && rank(it) < 13 && !goesOn(it));
}

test('with no useful move left one tap collects and one more deals, and turning cards is offered once', async ({
  page,
  house,
  table,
}) => {
  const offer = page.getByRole('switch', { name: 'Turn cards automatically?' });
  const { seed, deal } = await house.seedFor(oneCardOnly);
  const request = { game: 'vegas', bet: 104, client_seed: seed };
  await table.open(await house.start(request, [`${deal[0]}-F`, ...draws(24)]));
  await table.button('Collect £0.10').click();
  await expect(table.dialog).toContainText('£99.06');
  await expect(offer).not.toBeChecked();
  await table.dialog.getByRole('button', { name: 'New Game' }).click();
  await table.settled(0);
  await expect(table.figure('Balance')).toHaveText('£98.02');

  await table.button('End Game').click();
  await table.dialog.getByRole('button', { name: 'End Game' }).click();
  await expect(table.dialog).toHaveAccessibleName('Nothing back');
  await expect(offer).toHaveCount(0);
});

test('a result’s offer turns cards', async ({ page, house, table }) => {
  await table.open(await house.start(VEGAS));
  await table.button('End Game').click();
  await table.dialog.getByRole('button', { name: 'End Game' }).click();
  await page.getByRole('switch').check();

  await table.open(await house.start(VEGAS));
  await table.make('7H-4');
  await expect(table.pile(3)).toHaveAccessibleName(/nine of diamonds/);
});

test('the rules name the table’s parts, say how to bet, and give the return at each bet', async ({
  page,
  house,
  table,
}) => {
  await page.goto('/vegas');
  await table.button('Rules').click();
  const named = table.dialog.getByRole('img', { name: /^The table/ }).locator('b');
  await expect(named).toHaveText(['Stock', 'Waste', 'Foundations', 'Tableau']);
  await expect(table.dialog).toContainText(/How to bet.*the Win Rate is £0.10 a card/);
  const { bets } = await house.get('/odds');
  const returns = page.getByRole('table', { name: 'With the jackpot' });
  await expect(returns.getByRole('rowheader')).toHaveText([52, 104, 260, 520, 1040].map(pounds));
  await expect(returns.locator('td:last-child')).toHaveText(
    bets.map(({ coach }) => `${(100 * coach.with_jackpot).toFixed(1)}%`),
  );
});

test('New Game during a game goes through End Game first', async ({ page, house, table }) => {
  const { view, ace } = await stakedWithAce(house);
  await table.open(await house.play(view, [`${ace}-F`]));
  await table.button('New Game').click();
  await table.dialog.getByRole('button', { name: 'End Game' }).click();
  await expect(table.notice('The last game paid £0.10')).toBeVisible();
  await expect(page).not.toHaveURL(new RegExp(view.id));
  await expect(table.figure('Balance')).toHaveText('£98.02');
});

test('a bet above the balance is refused, and a player who is out of money can refill', async ({
  page,
  house,
  table,
}) => {
  const lose = async (bet) =>
    house.post(`/games/${(await house.start({ game: 'vegas', bet })).id}/end`);
  for (const bet of [...Array(9).fill(1040), 520, 52]) await lose(bet);
  await page.goto('/vegas');
  await expect(table.figure('Balance')).toHaveText('£0.68');
  await table.button('New Game').click();
  await expect(table.notice(/balance/i)).toBeVisible();

  await lose(52);
  await page.reload();
  await table.button('Take £100.00').click();
  await expect(table.figure('Balance')).toHaveText('£100.16');
});

test('V19: a staked game won by clicks and drags pays the jackpot; won again it pays nothing', async ({
  page,
  house,
  table,
}) => {
  const { seed, moves } = await house.winnableSeed('vegas');
  await page.addInitScript(
    (typed) => localStorage.setItem('jackpeak.seed.v1', JSON.stringify({ typed })),
    seed,
  );
  await page.goto('/vegas');
  await table.button('Deal for £1.04').click();
  await table.play(moves);

  await expect(table.dialog).toHaveAccessibleName('You won the jackpot!');
  const lines = table.dialog.getByRole('definition');
  await expect(table.dialog).toContainText(/Paid\s*£15.30/);
  await expect(lines.first()).toHaveText('+£10.10');
  await expect(lines.nth(1)).toHaveText('£114.26');
  const { balance } = await house.get('/me');
  expect(balance).toBe(11_426);
  await expect(table.figure('Jackpot')).toHaveText('£10.00');
  await expect(page.getByRole('meter')).toHaveText('All 52!');

  const again = { game: 'vegas', practice: { retry: { id: table.id, after: 0 } } };
  await table.open(await house.start(again, moves.slice(0, -1)));
  await table.play(moves.slice(-1));
  await expect(table.dialog).toHaveAccessibleName('You won!');
  expect((await house.get('/me')).balance).toBe(balance);
  expect((await house.get('/me/stats')).vegas).toMatchObject({ played: 1, won: 1 });
});

test('the Back button leaves the table, and Vegas takes the unfinished game up again', async ({
  page,
  house,
  table,
}) => {
  const view = await house.start({ game: 'vegas', bet: 104 }, ['draw']);
  await page.goto('/');
  await page.goto('/vegas');
  await table.settled(1);
  expect(table.id).toBe(view.id);
  await page.goBack();
  await expect(page).toHaveURL('/');
  await page.goForward();
  await table.settled(1);
});

test('after a game, choosing another bet clears Amount Won', async ({ page, house, table }) => {
  const { view, ace } = await stakedWithAce(house);
  await house.play(view, [`${ace}-F`]);
  await house.post(`/games/${view.id}/end`);
  await table.open(view);
  await expect(table.dialog).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(table.figure('Amount Won')).toHaveText('£0.10');
  await table.button('Raise the bet').click();
  await expect(table.figure('Win Rate')).toHaveText('£0.25');
  await expect(table.figure('Amount Won')).toHaveText('£0.00');
});
