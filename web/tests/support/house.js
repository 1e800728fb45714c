import { createHash, createHmac } from 'node:crypto';
import { jackpeak } from './program.js';

/** The committed shuffle, written again from docs/fairness.md so that a test can foresee a deal. */
export function shuffle(serverSeedHex, clientSeed) {
  const words = (function* () {
    for (let n = 0; ; n++) {
      const count = Buffer.alloc(4);
      count.writeUInt32BE(n);
      const hmac = createHmac('sha256', Buffer.from(serverSeedHex, 'hex'));
      const block = hmac.update(clientSeed).update(count).digest();
      for (let at = 0; at < 32; at += 4) yield block.readUInt32BE(at);
    }
  })();
  const deck = [...'CDHS'].flatMap((suit) => [...'A23456789TJQK'].map((rank) => rank + suit));
  for (let size = 52; size >= 2; size--) {
    let word;
    do word = words.next().value;
    while (word >= 2 ** 32 - (2 ** 32 % size));
    [deck[size - 1], deck[word % size]] = [deck[word % size], deck[size - 1]];
  }
  return deck;
}

/** The cards of a numbered deal. */
export const numbered = (number) =>
  shuffle(createHash('sha256').update(`jackpeak deal ${number}`).digest('hex'), '');

/** The solver's answer for each deal (an array of cards): `{verdict, cards, moves}`. */
export function solve(game, deals, goal = 'win') {
  const args = [
    'solve',
    game,
    '-',
    '--json',
    '--goal',
    goal,
    '--threads',
    '1',
    '--time-limit',
    '2',
  ];
  const lines = jackpeak(args, deals.map((deal) => deal.join(' ')).join('\n'));
  return lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Sets games up through the API, as the page's own player, and looks into the test's database. */
export class House {
  constructor(program, request) {
    this.program = program;
    this.request = request;
  }

  async #call(method, path, data) {
    const response = await this.request.fetch(`${this.program.url}/api/v1${path}`, {
      method,
      data,
      maxRetries: 2,
    });
    if (!response.ok()) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response.json();
  }

  get = (path) => this.#call('GET', path);
  post = (path, data = {}) => this.#call('POST', path, data);

  /** Deals a game and plays `moves` in it. Gives the last view. */
  start = async (request, moves = []) => this.play(await this.post('/games', request), moves);

  /** Sends moves, and gives the last view. */
  async play(view, moves) {
    for (const move of moves)
      view = await this.post(`/games/${view.id}/moves`, { step: view.step, move });
    return view;
  }

  /** A client seed that makes the only player's next real deal (an array of cards) pass `wanted`. */
  async seedFor(wanted) {
    const serverSeed = await this.program.nextSeed();
    for (let n = 0; ; n++) {
      const deal = shuffle(serverSeed, `test ${n}`);
      if (wanted(deal)) return { seed: `test ${n}`, deal };
    }
  }

  /** A client seed that makes the next real deal winnable, and the `moves` that win it. */
  async winnableSeed(game) {
    const serverSeed = await this.program.nextSeed();
    for (let n = 0; ; n += 4) {
      const seeds = [0, 1, 2, 3].map((i) => `test ${n + i}`);
      const deals = seeds.map((seed) => shuffle(serverSeed, seed));
      const answers = solve(game, deals);
      const at = answers.findIndex(({ verdict }) => verdict === 'winnable');
      if (at >= 0) return { seed: seeds[at], deal: deals[at], moves: answers[at].moves };
    }
  }
}
