// Tables to set up: numbered deals, each after half of the moves that the coach makes in it.
import { numbered } from '../tests/support/house.js';
import { jackpeak, Program } from '../tests/support/program.js';

const hidden = (cards) => cards.map(() => '??');

/** What another app shows of a table whose every card is known. Of the waste, that is its top. */
function inSight({ peaks, tableau, foundations, waste, stock }, isCovered) {
  const rest = { waste: [...hidden(waste.slice(1)), ...waste.slice(-1)], stock: hidden(stock) };
  if (peaks)
    return {
      peaks: peaks.map((card, at) => (card && isCovered(peaks, at) ? '??' : card)),
      ...rest,
    };
  const piles = tableau.map(({ down, up }) => ({ down: hidden(down), up }));
  return { tableau: piles, foundations, ...rest, turnovers: 0 };
}

/** Deals 1 to `count` of each game, after `share` of the coach's moves. */
export async function playedTables({ games, count, share, isCovered }) {
  const program = await new Program().start();
  try {
    const post = (path, body, cookie = '') =>
      fetch(`${program.url}/api/v1${path}`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', cookie },
        body: JSON.stringify(body),
      });
    const cookie = (await post('/players', {})).headers.get('set-cookie')?.split(';')[0];
    const tables = {};
    for (const game of games) {
      const played = jackpeak(
        `simulate ${game} --player coach --number 1 --count ${count} --json --threads 1`.split(' '),
      );
      tables[game] = [];
      for (const { number, moves } of played.trim().split('\n').map(JSON.parse)) {
        let made = Math.floor(moves.length * share);
        // Other apps turn an uncovered card over by themselves.
        while (moves[made]?.startsWith('flip')) made++;
        let table = numbered(number).join(' ');
        for (const move of [undefined, ...moves.slice(0, made)]) {
          const answer = await post('/tables', { game, table, move }, cookie);
          if (!answer.ok) throw new Error(await answer.text());
          ({ table } = await answer.json());
        }
        tables[game].push(inSight(table, isCovered));
      }
    }
    return tables;
  } finally {
    await program.remove();
  }
}
