// A stand-in for the house, with one game in which the only move is to draw, and one cookie.
import type { View } from '../../../src/api';
import type { Question, Reply } from '../../../src/api/door';

const refusal = (status: number, code: string) =>
  ({ problem: { status, code, detail: 'For programs.', cause: { code, args: {} } } }) as Reply;

const TABLES = {
  vegas: {
    waste: ['7H'],
    foundations: { C: 0, D: 0, H: 0, S: 0 },
    tableau: [{ down: 0, up: ['AS'] }],
  },
  tripeaks: { waste: '7H', peaks: ['8S'] },
};

type Game = keyof typeof TABLES;

export class House {
  step = 0;
  status: View['status'] = 'playing';
  /** Whom the browser's cookie names. */
  player: number | undefined = 1;
  name: string | null = null;
  interrupted = false;
  /** What a hint advises. */
  advice = ['draw'];
  /** What was done, such as `move`, `end`, `pause 1200` or `delete 1`. */
  done: string[] = [];
  #guests = 1;
  #usedMs = 0;
  #since = performance.now();
  readonly #game: Game;
  readonly #seconds: number | null;

  constructor(game: Game = 'vegas', seconds: number | null = null) {
    [this.#game, this.#seconds] = [game, seconds];
  }

  get view(): View {
    const running = this.status === 'playing';
    return {
      id: 'game',
      game: this.#game,
      status: this.status,
      step: this.step,
      legal: running ? ['draw', 'AS-F', '8S'] : [],
      clicks: { AS: 'AS-F' },
      table: { ...TABLES[this.#game], stock: 23 - this.step },
      seconds: this.#seconds,
      elapsed_ms: this.#usedMs + (running ? performance.now() - this.#since : 0),
      practice: null,
      interrupted: this.interrupted,
    } as unknown as View;
  }

  #become(status: View['status'], elapsedMs = this.view.elapsed_ms) {
    [this.status, this.#usedMs, this.#since] = [status, elapsedMs, performance.now()];
  }

  answer = ({ method, path, query, body, headers }: Question): Reply => {
    const route = `${method} ${path.replace('/games/game', '')}`;
    const asked = body as { step: number; move: string; elapsed_ms?: number; name: string };
    const me = () => ({ answer: { id: this.player, name: this.name, unfinished: [] } });
    const did = (what: string, reply: Reply = { answer: this.view }) => (
      this.done.push(what),
      reply
    );

    if (route === 'GET /jackpot') return { answer: {} };
    if (route === 'POST /players' && !this.player) {
      [this.player, this.name] = [++this.#guests, null];
      this.done.push('join');
    }
    if (route === 'POST /session') [this.player, this.name] = [99, asked.name];
    if (route === 'DELETE /session') return ((this.player = undefined), { answer: undefined });
    if (!this.player) return refusal(401, 'no_player');
    if (Number(headers?.['jackpeak-player'] ?? this.player) !== this.player)
      return refusal(409, 'other_player');

    switch (route) {
      case 'GET /me':
      case 'POST /players':
      case 'POST /session':
        return me();
      case 'POST /me/account':
        if (this.name) return refusal(409, 'already_named');
        this.name = asked.name;
        return me();
      case 'POST /me/refill':
        return this.done.includes('refill')
          ? refusal(409, 'refill_not_needed')
          : did('refill', me());
      case 'DELETE /me':
        this.done.push(`delete ${this.player}`);
        this.player = undefined;
        return { answer: undefined };
      case 'POST /games':
        return did('deal');
      case 'POST /moves':
        if (asked.step === this.step - 1) return { answer: this.view };
        if (asked.step !== this.step) return refusal(409, 'stale_step');
        if (this.status !== 'playing') return refusal(409, 'paused');
        this.step++;
        return did(asked.move);
      case 'GET /hint': {
        if (Number(query?.step) !== this.step) return refusal(409, 'stale_step');
        const { step, advice: moves } = this;
        const cause = { code: 'draw_nothing_helps', args: {} };
        const expectation = { code: 'about_cards', args: { cards: 9 } };
        return did('hint', { answer: { step, move: moves[0] ?? null, moves, cause, expectation } });
      }
      case 'POST /pause':
        if (this.status === 'playing') this.#become('paused', asked.elapsed_ms);
        return did('pause');
      case 'POST /resume':
        this.#become('playing');
        return did('resume');
      case 'POST /end':
        this.#become('lost');
        return did('end');
      case 'GET ':
      case 'POST /attend':
      case 'GET /review':
        return { answer: this.view };
      default:
        throw new Error(`The stand-in has no route ${route}.`);
    }
  };
}
