import { describe, expect, test } from 'vitest';
import { House } from './support/house';
import { Link } from './support/link';
import { openTab, pass } from './support/tabs';

const DRAW = () => ({ move: 'draw' });

async function seat(house = new House()) {
  const link = new Link(house.answer);
  const tab = await openTab(link);
  const session = new tab.Session(tab.KINDS[house.view.game], house.view, false);
  const leave = session.sit();
  const tap = async (times: number, gapMs = 100) => {
    for (let at = 0; at < times; at++) {
      session.play(DRAW());
      await pass(gapMs);
    }
  };
  return { ...tab, house, link, session, leave, tap };
}

const timed = () => seat(new House('tripeaks', 60));

describe('the queue', () => {
  test('fast taps on a working link all count, however slow it is', async () => {
    const { house, link, session, tap, connection } = await seat();
    link.delayMs = () => 900;
    const losses: boolean[] = [];
    connection.listen((lost) => losses.push(lost));
    await tap(6, 20);
    expect(session.pieces.filter(({ pile }) => pile === 'stock')).toHaveLength(17);
    await pass(8_000);
    expect([house.step, session.view.step, losses]).toEqual([6, 6, []]);
  });

  test('one lost answer is sent again, counts once, and drops nothing', async () => {
    const { house, link, session, tap } = await seat();
    link.loseOnce('/moves');
    await tap(4, 20);
    await pass(1_000);
    expect([house.done, session.idle]).toEqual([Array(4).fill('draw'), true]);
  });

  test('a move on a table that was played on elsewhere is dropped with all behind it', async () => {
    const { house, session, tap, voice } = await seat();
    house.step = 2;
    await tap(3, 0);
    await pass(100);
    expect([house.step, session.view.step, session.following]).toEqual([2, 2, true]);
    expect(voice.shown).toContain('another window');
  });

  for (const state of ['cut', 'hung'] as const) {
    test(`stop the server (${state}) and tap the stock six times: at most one draw waits`, async () => {
      const { house, link, session, tap, voice } = await seat();
      link.state = state;
      await tap(6);
      await pass(2_400);
      await tap(2);
      expect(voice.shown).toContain('Still saving');
      session.play({ click: 'AS' });
      link.state = 'up';
      await pass(5_000);
      expect([house.done, session.view.step]).toEqual([['draw', 'AS-F'], 2]);
    });
  }

  test('a draw that waits is not made for a player who has left the table', async () => {
    const { house, link, tap, leave } = await seat();
    link.state = 'cut';
    await tap(1);
    leave();
    link.state = 'up';
    await pass(5_000);
    expect(house.step).toBe(0);
  });
});

describe('being in touch', () => {
  test('hang the server: the page says so within 3 s, and knows when it is back', async () => {
    const { link, tap, connection } = await seat();
    link.state = 'hung';
    await tap(1, 2_900);
    expect(connection.lost).toBe(true);
    link.state = 'up';
    await pass(100);
    expect(connection.lost).toBe(false);
  });

  test('a slow search is not lost touch, and is asked for once', async () => {
    const { link, api, connection } = await seat();
    link.delayMs = ({ path }) => (path.endsWith('/review') ? 15_000 : 10);
    const losses: boolean[] = [];
    connection.listen((lost) => losses.push(lost));
    const review = api.review('game');
    await pass(16_000);
    await review;
    expect(losses).toEqual([]);
    expect(link.sent.filter(({ path }) => path.endsWith('/review'))).toHaveLength(1);
  });

  test('moves that keep failing are lost touch, though other requests get through', async () => {
    const { house, link, tap, connection } = await seat();
    link.losesAnswer = ({ path }) => path.endsWith('/moves');
    await tap(6, 300);
    expect(connection.lost).toBe(true);
    link.losesAnswer = () => false;
    await pass(5_000);
    expect([house.step, connection.lost]).toEqual([1, false]);
  });
});

describe('on the device, whose storage fails', () => {
  async function seatOnDevice(house: House) {
    const table = await seat(house);
    table.link.onDevice = true;
    await pass(1_500);
    return table;
  }
  const TAKE = () => ({ move: '8S' });

  for (const leaves of [false, true]) {
    test(`every card that was seen to move is kept${leaves ? ', though the player has left' : ''}, but no blind draw`, async () => {
      const { house, link, session, leave } = await seatOnDevice(new House('tripeaks'));
      link.state = 'cut';
      for (const intent of [TAKE(), TAKE(), TAKE(), DRAW(), DRAW()]) session.play(intent);
      if (leaves) leave();
      await pass(5_000);
      link.state = 'up';
      await pass(5_000);
      expect(house.done).toEqual(['8S', '8S', '8S']);
    });
  }

  for (const [what, fail] of Object.entries({
    'the first is not stored': (link: Link) => (link.state = 'cut'),
    'the first is stored unheard': (link: Link) => (link.losesAnswer = () => true),
    'the house has paused by itself': (_: Link, house: House) =>
      Object.assign(house, { status: 'paused', interrupted: true }),
  })) {
    test(`moves shown in a countdown are made once, on resuming, if ${what}`, async () => {
      const { house, link, session } = await seatOnDevice(new House('tripeaks', 60));
      fail(link, house);
      session.play(TAKE());
      session.play(TAKE());
      await pass(5_000);
      [link.state, link.losesAnswer] = ['up', () => false];
      await pass(5_000);
      expect(session.paused).toBe(true);
      void session.resume();
      await pass(1_000);
      expect([house.step, session.view.step]).toEqual([2, 2]);
    });
  }
});

describe('the clock', () => {
  test('the house is told every second that its countdown shows, and only then', async () => {
    const [running, untimed] = [await timed(), await seat()];
    const attends = ({ sent }: Link) => sent.filter(({ path }) => path.endsWith('/attend')).length;
    await pass(5_500);
    expect([attends(running.link), attends(untimed.link)]).toEqual([6, 0]);
    expect(running.session.clock.read()).toBe(5_500);
    void running.session.pause();
    await pass(5_000);
    expect(attends(running.link)).toBe(6);
  });

  for (const state of ['cut', 'hung'] as const) {
    for (const pressed of ['Pause', 'a card', 'nothing']) {
      test(`cut the link (${state}) in timed TriPeaks, pressing ${pressed}: it comes back paused with its time`, async () => {
        const { house, link, session, tap } = await timed();
        await pass(10_500);
        link.state = state;
        if (pressed === 'Pause') void session.pause();
        if (pressed === 'a card') await tap(3, 0);
        await pass(3_000);
        expect([session.paused, session.pieces.some(({ card }) => card)]).toEqual([true, false]);
        const frozenMs = session.clock.read();
        expect(frozenMs).toBeCloseTo(10_000, -2);

        void session.resume();
        await pass(120_000);
        expect(session.clock.read()).toBe(frozenMs);
        expect(link.sent.filter(({ path }) => path.endsWith('/resume'))).toEqual([]);
        // Stopped with the link, a house hears nothing of what was sent meanwhile.
        link.state = 'cut';
        await pass(10);
        link.state = 'up';
        await pass(3_000);
        expect(house.view).toMatchObject({ status: 'paused', step: 0, elapsed_ms: frozenMs });
        expect(session.view).toEqual(house.view);
      });
    }
  }

  test('a resume that is overtaken by an outage does not start the clock later', async () => {
    const { house, link, session } = await timed();
    void session.pause();
    await pass(100);
    link.state = 'cut';
    void session.resume();
    await pass(5_000);
    link.state = 'up';
    await pass(5_000);
    expect([house.status, session.paused, session.resuming]).toEqual(['paused', true, false]);
  });

  test('close one of two tabs on a timed game: the other shows it paused', async () => {
    const house = new House('tripeaks', 60);
    const [closing, other] = [await seat(house), await seat(house)];
    await pass(2_500);
    closing.session.pauseOutOfTurn();
    closing.leave();
    await pass(1_000);
    expect([other.session.paused, other.session.clock.read()]).toEqual([
      true,
      house.view.elapsed_ms,
    ]);
  });
});

describe('a confirmed ending', () => {
  const upsets: Record<string, (table: Awaited<ReturnType<typeof seat>>) => unknown> = {
    'tap the stock': ({ tap }) => tap(2),
    'tap Lobby': ({ leave }) => void leave(),
    'lose the link and tap Lobby': async ({ link, leave }) => {
      link.state = 'cut';
      await pass(1_000);
      leave();
      await pass(30_000);
      link.state = 'up';
    },
  };
  for (const [name, upset] of Object.entries(upsets)) {
    test(`"Send up and end", then ${name}: it is completed`, async () => {
      const table = await seat();
      const ended = table.session.end(['AS-F', 'AS-F', 'AS-F'], 160);
      await pass(100);
      await upset(table);
      await pass(5_000);
      expect([await ended, table.house.done]).toEqual([true, ['AS-F', 'AS-F', 'AS-F', 'end']]);
    });
  }

  test('it stops if the game is played on elsewhere, since its terms have changed', async () => {
    const { house, session } = await seat();
    const ended = session.end(['AS-F', 'AS-F'], 160);
    await pass(100);
    house.step += 2;
    await pass(1_000);
    expect([await ended, house.status, session.open]).toEqual([false, 'playing', true]);
  });
});

describe('a deal', () => {
  for (const state of ['cut', 'hung'] as const) {
    test(`press Deal with the server away (${state}) and go to History: it is not made`, async () => {
      const { house, link, startGame, navigate, route } = await seat();
      link.state = state;
      const started = startGame({ game: 'vegas', bet: 104 });
      await pass(500);
      navigate('/history');
      await pass(500);
      link.state = 'up';
      await pass(10_000);
      expect([await started, house.done, route.path]).toEqual([undefined, [], '/history']);
    });
  }

  test('one that is waited for is made, once', async () => {
    const { house, link, startGame, route } = await seat();
    link.state = 'cut';
    for (let press = 0; press < 3; press++) void startGame({ game: 'vegas', bet: 104 });
    await pass(5_000);
    link.state = 'up';
    await pass(5_000);
    expect([house.done, route.path]).toEqual([['deal'], '/games/game']);
  });
});

describe('no hint shown, no mark', () => {
  async function withHints() {
    const table = await seat();
    return { ...table, hints: new table.Hints(() => table.session, { said: false }) };
  }

  test('Hint while Finish plays asks for nothing', async () => {
    const { house, session, hints } = await withHints();
    void session.playLine(['AS-F', 'AS-F'], 85);
    void hints.ask();
    await pass(1_000);
    expect(house.done).toEqual(['AS-F', 'AS-F']);
  });

  test('a hint asked with the server away is not asked for later', async () => {
    const { house, link, hints, navigate } = await withHints();
    link.state = 'cut';
    void hints.ask();
    await pass(500);
    navigate('/history');
    void hints.ask();
    await pass(500);
    link.state = 'up';
    await pass(5_000);
    expect(house.done).toEqual([]);
  });

  test('a player who moves on while the table checks for its last word gets no hint', async () => {
    const { house, session, tap, Hints, sleep } = await seat();
    const hints = new Hints(() => session, { said: false, catchUp: () => sleep(500) });
    void hints.ask();
    await pass(50);
    await tap(1, 1_000);
    expect(house.done).toEqual(['draw']);
  });

  test('a hint that marked the game is told, though a move overtook it', async () => {
    const { house, link, hints, tap, voice } = await withHints();
    link.delayMs = ({ path }) => (path.endsWith('/hint') ? 500 : 10);
    void hints.ask();
    await pass(50);
    await tap(1, 600);
    expect(house.done).toEqual(['hint', 'draw']);
    expect(voice.shown).toContain('Nothing here helps');
  });
});

describe('one tap plays a hint', () => {
  const draws = (count: number) => Array<string>(count).fill('draw');

  async function hinted(advice: string[]) {
    const table = await seat();
    table.house.advice = advice;
    const hints = new table.Hints(() => table.session, { said: false });
    const press = async (ms: number) => {
      void hints.press();
      await pass(ms);
    };
    await press(100);
    return { ...table, press };
  }

  test('its draws are made one by one, and only the last is read out', async () => {
    const { house, press, voice } = await hinted(draws(5));
    const heard = voice.lines.length;
    await press(50);
    expect(house.step).toBe(1);
    await press(2_000);
    expect(house.done).toEqual(['hint', ...draws(5)]);
    expect(voice.lines.slice(heard).map(({ text }) => text)).toEqual([
      expect.stringContaining('18 in stock'),
    ]);
  });

  test('a move by the player is made at once, and stops the draws', async () => {
    const { house, press, session } = await hinted(draws(5));
    await press(150);
    session.play({ click: 'AS' });
    await pass(2_000);
    expect(house.done).toEqual(['hint', 'draw', 'draw', 'AS-F']);
  });

  test('a hint that is to stop, or lies under another notice, is asked for again', async () => {
    const { house, press, voice } = await hinted([]);
    house.advice = ['draw'];
    await press(100);
    voice.tell('That card cannot move.');
    await press(100);
    expect(house.done).toEqual(['hint', 'hint', 'hint']);
  });
});
