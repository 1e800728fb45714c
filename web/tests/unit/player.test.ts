import { expect, test } from 'vitest';
import { House } from './support/house';
import { Link } from './support/link';
import { openTab, pass } from './support/tabs';

const ADA = { name: 'Ada', password: 'three peaks at dawn' };

async function visit(house: House) {
  const link = new Link(house.answer);
  const tab = await openTab(link);
  tab.me.check();
  await pass(100);
  return { ...tab, link };
}

async function outcome<T>(work: Promise<T>) {
  const settled = Promise.allSettled([work]);
  await pass(5_000);
  return (await settled)[0].status;
}

test('a first visit makes one guest, however many requests find nobody', async () => {
  const house = Object.assign(new House(), { player: undefined });
  const { api, me } = await openTab(new Link(house.answer));
  expect(await outcome(Promise.all([me.refresh(), api.game('game'), api.game('game')]))).toBe(
    'fulfilled',
  );
  expect([house.done, me.current?.id, me.upheaval]).toEqual([['join'], 2, undefined]);
});

test('end the session elsewhere, then "Delete for good": nothing is deleted, and it says so', async () => {
  const house = new House();
  const { me } = await visit(house);
  house.player = undefined;
  await outcome(me.deleteData());
  expect([house.done, me.upheaval?.change, me.asked]).toEqual([['join'], 'not-deleted', undefined]);
});

for (const [player, change] of [
  [undefined, 'ended'],
  [7, 'replaced'],
] as const) {
  test(`nothing is replayed as another player when the session is ${change}`, async () => {
    const house = new House();
    const { me, KINDS, Session, link } = await visit(house);
    const session = new Session(KINDS[house.view.game], house.view, false);
    link.state = 'cut';
    session.play({ move: 'draw' });
    void session.end();
    await pass(1_000);
    house.player = player;
    link.state = 'up';
    await pass(5_000);
    expect(house.done.filter((it) => it !== 'join')).toEqual([]);
    expect([me.upheaval?.change, me.current?.id]).toEqual([change, house.player]);
  });
}

test('sign out with other tabs open: they clear, learn why, and share the one new guest', async () => {
  const house = new House();
  const [here, ...others] = [await visit(house), await visit(house), await visit(house)];
  await outcome(here.me.signOut());
  expect([here.me.asked, here.me.upheaval, house.done]).toEqual([
    'signed-out',
    undefined,
    ['join'],
  ]);
  for (const { me } of others)
    expect([me.upheaval, me.current?.id]).toEqual([{ change: 'signed-out', elsewhere: true }, 2]);
});

test('a loaded save clears every tab, though the player keeps their id', async () => {
  const house = new House();
  const [here, other] = [await visit(house), await visit(house)];
  other.link.state = 'cut';
  const begun = other.api.end('game').catch(other.abandoned);
  here.me.replaced('loaded');
  await pass(100);
  other.link.state = 'up';
  await pass(5_000);
  expect([await begun, house.done]).toEqual([true, []]);
  expect([here.me.upheaval, other.me.upheaval]).toEqual([
    { change: 'loaded', elsewhere: false },
    { change: 'loaded', elsewhere: true },
  ]);
});

test('lose the answer to "Save my name": the page finds out that it is saved', async () => {
  const { me, link } = await visit(new House());
  link.loseOnce('/me/account');
  expect([await outcome(me.chooseName(ADA)), me.current?.name]).toEqual(['fulfilled', 'Ada']);
  expect(await outcome(me.chooseName(ADA))).toBe('rejected');
});

test('lose the answer to Sign out: the page finds out that it is signed out', async () => {
  const house = new House();
  const { me, link } = await visit(house);
  link.loseOnce('/session');
  const leaving = me.signOut();
  // Coming back to the tab meanwhile must not take it for a session that ended by itself.
  await pass(50);
  me.check();
  await outcome(leaving);
  expect([me.asked, me.upheaval, me.current?.id]).toEqual(['signed-out', undefined, 2]);
});

test('lose the answer to "Delete for good": the page claims no more than it knows', async () => {
  const house = new House();
  const { me, link } = await visit(house);
  link.loseOnce('/me');
  await outcome(me.deleteData());
  expect([house.done, me.upheaval?.change]).toEqual([['delete 1', 'join'], 'perhaps-deleted']);
});

test('a refill that is asked for twice is given once, with no refusal', async () => {
  const house = new House();
  const { me } = await visit(house);
  expect(await outcome(Promise.all([me.refill(), me.refill()]))).toBe('fulfilled');
  expect(house.done).toEqual(['refill']);
});

/** A house whose cookie the browser keeps for so many requests, under a page that asks at each change. */
async function visitWithCookieFor(requests: number) {
  const house = Object.assign(new House(), { player: undefined as number | undefined });
  let left = 0;
  const link = new Link((question) => {
    if (left-- <= 0) house.player = undefined;
    if (question.path === '/players') left = requests;
    return house.answer(question);
  });
  const { api, me, NoCookies } = await openTab(link);
  for (let second = 0; second < 120; second++) {
    me.check();
    api.game('game').catch(() => undefined);
    await pass(1_000);
  }
  return { guests: house.done.length, me, NoCookies };
}

test('with cookies blocked the page makes one guest, and then says why it has none', async () => {
  const { guests, me, NoCookies } = await visitWithCookieFor(0);
  expect([guests, me.current]).toEqual([1, null]);
  expect(me.refusal).toBeInstanceOf(NoCookies);
});

test('a cookie that keeps being lost makes a few guests, and then no more', async () => {
  const { guests, me, NoCookies } = await visitWithCookieFor(3);
  expect(guests).toBeLessThanOrEqual(4);
  expect(me.refusal).toBeInstanceOf(NoCookies);
});
