import type { VegasView } from '../../api';
import { paragraph, t } from '../../text';
import type { GameKind } from '../kind';
import { sevenPiles } from '../piles/kind';
import { progress } from './milestones';

export const vegas: GameKind<VegasView> = {
  ...sevenPiles({ draws: 1, turnsOver: false }),
  family: 'vegas',
  staked: true,
  icon: 'coins',
  suit: 'S',
  afterMove(from, { cards, practice, milestones, amount_won: pence }) {
    if (cards === from.cards) return undefined;
    if (practice) return t('table-cards-up', { cards });
    const { passed, reached: milestone } = progress(cards, milestones);
    // The result tells of the jackpot.
    const isNews = passed > progress(from.cards, milestones).passed && milestone !== 'jackpot';
    return paragraph(t('table-amount-won', { pence }), isNews && t('vegas-reached', { milestone }));
  },
};
