import type { VegasView } from '../../api';
import { t } from '../../text';
import type { GameKind } from '../kind';
import { sevenPiles } from '../piles/kind';

export const vegas: GameKind<VegasView> = {
  ...sevenPiles({ draws: 1, turnsOver: false }),
  family: 'vegas',
  staked: true,
  icon: 'coins',
  suit: 'S',
  afterMove(from, { cards, practice, amount_won: pence }) {
    if (cards === from.cards) return undefined;
    return practice ? t('table-cards-up', { cards }) : t('table-amount-won', { pence });
  },
};
