import { createHash } from 'node:crypto';
import { shuffle, solve } from './house.js';

const PEAK_CARDS = 28;

export const MARATHON = { game: 'tripeaks', marathon: true, client_seed: 'test' };

/** The moves that win a board just dealt, found by trying the seeds' shuffles as the server did. */
export function winningMoves(view, serverSeed, clientSeed = 'test') {
  const bottomRow = view.table.peaks.slice(-10).join();
  for (let index = 0; index < 10_000; index++) {
    const count = Buffer.alloc(4);
    count.writeUInt32BE(index);
    const later = createHash('sha256').update(serverSeed, 'hex').update(count).digest('hex');
    const deal = shuffle(index ? later : serverSeed, clientSeed);
    if (deal.slice(PEAK_CARDS - 10, PEAK_CARDS).join() === bottomRow)
      return solve('tripeaks', [deal])[0].moves;
  }
  throw new Error('The board is none of these seeds’ shuffles.');
}
