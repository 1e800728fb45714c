// Random input in two tabs, against random delays, lost answers and outages, and the real program.
/// <reference types="node" />
import { Agent, request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import type { Game, Me, Statement, View } from '../../src/api';
import type { Question, Reply } from '../../src/api/door';
import { piecesOf } from '../../src/games/kinds';
import type { Session } from '../../src/table/session.svelte';
import { Program } from '../support/program.js';
import { Link } from './support/link';
import { openTab, pass, type Tab } from './support/tabs';

const SEEDS = [1, 2, 3, 4];
const ROUNDS = 6;
const ACTS = 50;
/** By then the page must know that it is out of touch. */
const KNOWN_MS = 3_000;

const shown = ({ table }: View) => piecesOf(table).flatMap(({ card }) => card ?? []);

/** The program, which answers only while the page's clock stands, and what it was seen to do. */
class House {
  readonly games = new Map<string, View>();
  readonly #inbox: (() => Promise<void>)[] = [];
  readonly #seen = new Set<string>();
  readonly #agent = new Agent({ keepAlive: true });
  readonly #url: string;

  constructor(url: string) {
    this.#url = url;
  }

  /** `turned` is told the game if the question turned up a card for the first time. */
  ask(question: Question, turned: (id: string) => void): Promise<Reply> {
    return new Promise((resolve) => {
      this.#inbox.push(async () => {
        const reply = await this.#send(question);
        const view = reply !== 'silence' && 'answer' in reply && (reply.answer as View);
        if (view && view.table) this.#note(view, turned);
        resolve(reply);
      });
    });
  }

  /** Answers all that has reached it, in order. */
  async answer() {
    while (this.#inbox.length) await this.#inbox.shift()?.();
  }

  get = async <T>(path: string, query = {}) =>
    ((await this.#send({ method: 'GET', path, query })) as { answer: T }).answer;

  #note(view: View, turned: (id: string) => void) {
    const fresh = shown(view).filter((card) => !this.#seen.has(view.id + card));
    if (fresh.length && view.step > (this.games.get(view.id)?.step ?? 0)) turned(view.id);
    for (const card of fresh) this.#seen.add(view.id + card);
    this.games.set(view.id, view);
  }

  #send({ method, path, query, body, headers }: Question): Promise<Reply> {
    const url = `${this.#url}/api/v1${path}?${new URLSearchParams(query)}`;
    return new Promise((resolve, reject) => {
      request(url, { method, headers, agent: this.#agent }, async (response) => {
        const json = JSON.parse(Buffer.concat(await response.toArray()).toString());
        resolve(response.statusCode === 200 ? { answer: json } : { problem: json });
      })
        .on('error', reject)
        .end(JSON.stringify(body));
    });
  }
}

/** A person at one tab, and an account of what they have asked for. */
class Person {
  session: Session | undefined;
  /** How many cards may yet be turned for them, by game: a table that was left may still be sending. */
  readonly turnsOwed = new Map<string, number>();
  /** When a table first asked something of a link that is down, with nothing heard since. */
  waitingSince: number | undefined;
  wantsDeal = false;
  readonly #sessions: Session[] = [];
  #leave = () => {};
  tab!: Tab;
  link!: Link;

  sit(view: View | undefined) {
    this.#leave();
    this.session = view && new this.tab.Session(this.tab.KINDS[view.game], view, false);
    if (this.session) this.#sessions.push(this.session);
    this.#leave = this.session?.sit() ?? (() => {});
  }

  /** Changes what a game owes them, and gives the new sum. */
  owe(id: string, turns: number): number {
    const owed = (this.turnsOwed.get(id) ?? 0) + turns;
    this.turnsOwed.set(id, owed);
    return owed;
  }

  /** Writes off the turns that can no longer come. Gives how many of them an outage took. */
  keepAccount(): number {
    if (!this.link.underWay && this.#sessions.every(({ idle }) => idle)) this.turnsOwed.clear();
    if (this.link.state === 'up') this.waitingSince = undefined;
    if (performance.now() - (this.waitingSince ?? Infinity) <= KNOWN_MS) return 0;
    let dropped = 0;
    for (const [id, owed] of this.turnsOwed) {
      dropped += Math.max(owed - 1, 0);
      this.turnsOwed.set(id, Math.min(owed, 1));
    }
    return dropped;
  }
}

for (const seed of SEEDS) {
  test(
    `seed ${seed}: no card is turned unseen, money moves only when asked, and the screen ends as the house has it`,
    { timeout: 120_000 },
    async () => {
      let state = seed * 7_919;
      const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
      const pick = <T>(list: readonly T[]) => list[Math.floor(random() * list.length)] as T;

      const program = new Program();
      onTestFinished(() => program.remove());
      const house = new House((await program.start()).url);
      localStorage.setItem('jackpeak.seed.v1', JSON.stringify({ typed: `storm ${seed}` }));
      const faults: string[] = [];
      const [confirmed, dealKeys] = [new Set<string>(), new Set<string | undefined>()];
      const counts = { deals: 0, turned: 0, dropped: 0 };
      let stormy = false;

      const people = [new Person(), new Person()];
      for (const person of people) {
        const link = new Link((question) =>
          house.ask(question, (id) => {
            counts.turned++;
            if (person.owe(id, -1) < 0)
              faults.push(`${JSON.stringify(question.body)} turned a card unseen`);
          }),
        );
        const send = link.send.bind(link);
        link.send = async (question) => {
          if (question.path === '/games') {
            dealKeys.add(question.headers?.['idempotency-key']);
            if (!person.wantsDeal) faults.push('a deal was sent that nobody was waiting for');
          }
          if (question.path.startsWith('/games/') && link.state !== 'up')
            person.waitingSince ??= performance.now();
          const reply = await send(question);
          if (reply !== 'silence') person.waitingSince = undefined;
          return reply;
        };
        link.delayMs = () => (stormy ? pick([5, 5, 40, 150, 700]) : 5);
        link.losesAnswer = () => stormy && random() < 0.06;
        [person.link, person.tab] = [link, await openTab(link)];
        person.tab.me.check();
        person.tab.me.followJackpot();
      }

      /** The page's clock stands while the program works, so its speed changes nothing. */
      async function wait(ms: number) {
        for (let left = ms; left > 0; left -= 25) {
          await pass(25);
          await house.answer();
          for (const person of people) counts.dropped += person.keepAccount();
        }
      }

      const unfinished = ({ tab }: Person, game: Game) =>
        house.games.get(tab.me.unfinished(game) ?? '');

      function tap(person: Person) {
        const { session } = person;
        if (!session?.open) return void (session?.paused && session.resume());
        const card = pick(session.pieces.flatMap(({ card }) => card ?? []));
        const intent = pick([
          { move: 'draw' },
          { move: 'draw' },
          { move: pick(session.view.legal) },
          { click: card },
        ]);
        // Only a draw or a turn shows a card in Vegas.
        if (session.view.game === 'tripeaks' || /^(draw|flip)/.test(intent.move ?? ''))
          person.owe(session.view.id, 1);
        session.play(intent);
        counts.dropped += person.keepAccount();
      }

      function deal(person: Person) {
        const request = pick([
          { game: 'vegas', bet: 104 },
          { game: 'vegas', bet: 260 },
          { game: 'tripeaks', seconds: 3600 },
        ] as const);
        if (person.wantsDeal) return;
        counts.deals++;
        person.wantsDeal = true;
        void person.tab
          .startGame(request)
          .then((view) => view && person.sit(view))
          // The other tab may have dealt and ended a game in between.
          .catch(
            (error) =>
              person.tab.refusedAs(error, 'stale_commitment', 'unfinished_game') ||
              faults.push(String(error)),
          )
          .finally(() => (person.wantsDeal = false));
      }

      function end({ session }: Person) {
        if (!session || session.over) return;
        confirmed.add(session.view.id);
        void session.end();
      }

      function walkAway(person: Person) {
        person.tab.navigate(`/history/${random()}`);
        person.wantsDeal = false;
        if (person.session?.limitMs && person.session.open) void person.session.pause();
        const view = unfinished(person, pick(['vegas', 'tripeaks'] as const));
        person.sit(person.link.state === 'up' ? view : undefined);
      }

      const setLinks = (to: Link['state']) => people.forEach(({ link }) => (link.state = to));

      for (let round = 0; round < ROUNDS; round++) {
        stormy = true;
        for (let act = 0; act < ACTS; act++) {
          const person = pick([...people, people[0]]) as Person;
          const chance = random();
          if (!person.session || person.session.over || chance < 0.03) deal(person);
          else if (chance < 0.06) end(person);
          else if (chance < 0.1) walkAway(person);
          else tap(person);
          if (person.wantsDeal && random() < 0.2) walkAway(person);
          await wait(pick([25, 25, 100, 400, 1_500]));
          if (random() < 0.12)
            setLinks(person.link.state === 'up' ? pick(['cut', 'hung'] as const) : 'up');
        }
        stormy = false;
        setLinks('up');
        await wait(15_000);

        const me = await house.get<Me>('/me');
        for (const { session, tab } of people) {
          expect([tab.connection.lost, tab.me.current?.balance]).toEqual([false, me.balance]);
          if (!session) continue;
          const { step, status, table } = await house.get<View>(`/games/${session.view.id}`);
          expect(session.view).toMatchObject({ step, status, table });
          expect([session.idle, session.paused]).toEqual([true, status === 'paused']);
          if (session.open) expect(session.pieces).toEqual(piecesOf(table));
        }
        expect(me.active.filter((id) => confirmed.has(id))).toEqual([]);
        expect(faults).toEqual([]);
      }

      // Every line of the ledger is a bet that was asked for, or the pay of an ending that was.
      const { entries } = await house.get<Statement>('/me/ledger', { limit: '100' });
      const staked = entries.filter(({ amount }) => amount < 0);
      const paid = entries.filter(({ amount, game_id: id }) => amount > 0 && id);
      expect(house.games.size).toBeLessThanOrEqual(Math.min(counts.deals, dealKeys.size));
      expect(staked).toHaveLength(
        [...house.games.values()].filter(({ game }) => game === 'vegas').length,
      );
      expect(paid.filter(({ game_id: id }) => !confirmed.has(id ?? ''))).toEqual([]);
      // The storm was one.
      expect(
        Math.min(staked.length, confirmed.size, counts.turned, counts.dropped),
      ).toBeGreaterThan(0);
    },
  );
}
