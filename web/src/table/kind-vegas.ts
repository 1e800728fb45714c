import type { PilesView, VegasView } from '../api';
import { t } from '../text';
import type { Kind } from './kind';
import { vegasLayout } from './layout-vegas';
import { COLUMNS, SUITS, inPile, isSuit } from './pieces';
import { readPile } from './words';

const piles = [...SUITS, ...COLUMNS];

/** The Vegas table, which Klondike is played on too. */
export const sevenPiles: Omit<Kind<PilesView>, 'staked' | 'stock' | 'afterMove'> = {
  timed: false,
  piles,
  waste: 'source',
  keys: 'piles',
  layout: vegasLayout,
  limitMs: () => null,
  click: ({ clicks }, card) => clicks[card],
  mayShowCard: (move) => move === 'draw' || move.startsWith('flip-'),
  pitch: (_, pieces, to) => (to && isSuit(to) ? inPile(pieces, to).length : 0),
  readPiles: (pieces) => piles.map((pile) => readPile(pieces, pile)),
};

export const vegas: Kind<VegasView> = {
  ...sevenPiles,
  staked: true,
  stock: { draws: 1, turnsOver: false },
  afterMove(from, { cards, practice, amount_won: pence }) {
    if (cards === from.cards) return undefined;
    return practice ? t('table-cards-up', { cards }) : t('table-amount-won', { pence });
  },
};
