import type { Hidden, TriPeaksTable, TriPeaksView } from '../../api';
import { paragraph, t } from '../../text';
import type { GameKind } from '../kind';
import { PEAK_PLACES, triPeaksLayout } from './layout';
import { cardOf } from '../../table/moves';
import { faceUp, inPile, look, stack, UNKNOWN, withStockAndWaste } from '../../table/pieces';

/** A run's length is said at every fifth card. */
const RUN_SAID_EVERY = 5;

export function peakPieces(table: TriPeaksTable, hidden?: Hidden) {
  const looks = table.peaks.map((card, index) =>
    card === UNKNOWN ? look(hidden?.table[index]?.[0] ?? null, false) : look(card, true),
  );
  const left = stack('peaks', looks).filter(({ index }) => table.peaks[index]);
  return withStockAndWaste(left, table, hidden);
}

export const triPeaks: GameKind<TriPeaksView> = {
  family: 'tripeaks',
  timed: true,
  outdoors: true,
  icon: 'peaks',
  histogram: t('stats-by-cleared'),
  piles: ['peaks'],
  stock: { draws: 1, turnsOver: false },
  waste: 'target',
  keys: 'ranks',
  pieces: peakPieces,
  layout: (size, { leftHanded }) => triPeaksLayout(size, leftHanded),
  dealtAfter: ({ pile, index }) => (pile === 'peaks' ? index : undefined),
  nameLoose({ card, index }, can) {
    const { row, across } = PEAK_PLACES[index] ?? { row: 0, across: 0 };
    const peak = across < 3 ? 'left' : across > 6 ? 'right' : 'middle';
    return t('table-spot-peak', { card, row, peak, can });
  },
  limitMs: ({ seconds }) => (seconds === null ? null : seconds * 1000),
  click: (_, card) => card,
  mayShowCard: (move) => move !== 'undo',
  pitch: ({ run }) => run,
  readPiles(pieces) {
    const peaks = inPile(pieces, 'peaks');
    const cards = faceUp(peaks);
    return [
      t('table-read-uncovered', { cards, count: cards.length }),
      t('table-read-cards-left', { count: peaks.length }),
    ];
  },
  turnedUp({ table, step, last_move }) {
    const peaks = [...table.peaks.entries()];
    return step === 0 || last_move === 'draw' ? [...peaks, [51 - table.stock, table.waste]] : peaks;
  },
  afterMove(_, { status, legal, run, gain }) {
    const cards = legal.filter(cardOf);
    return paragraph(
      gain && run % RUN_SAID_EVERY === 0 && t('peaks-run-spoken', { cards: run }),
      !!gain?.bonus && t('peaks-peak-cleared', { bonus: gain.bonus }),
      status === 'playing' && t('table-can-play', { cards, count: cards.length }),
    );
  },
};
