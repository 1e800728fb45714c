import type { TriPeaksView } from '../api';
import { paragraph, t } from '../text';
import type { Kind } from './kind';
import { triPeaksLayout } from './layout-tripeaks';
import { cardOf } from './moves';
import { faceUp, inPile } from './pieces';

/** A run's length is said at every fifth card. */
const RUN_SAID_EVERY = 5;

export const triPeaks: Kind<TriPeaksView> = {
  timed: true,
  staked: false,
  piles: ['peaks'],
  stock: { draws: 1, turnsOver: false },
  waste: 'target',
  keys: 'ranks',
  layout: (size, { leftHanded }) => triPeaksLayout(size, leftHanded),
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
  afterMove(_, { status, legal, run, gain }) {
    const cards = legal.filter(cardOf);
    return paragraph(
      gain && run % RUN_SAID_EVERY === 0 && t('peaks-run-spoken', { cards: run }),
      !!gain?.bonus && t('peaks-peak-cleared', { bonus: gain.bonus }),
      status === 'playing' && t('table-can-play', { cards, count: cards.length }),
    );
  },
};
