// What the screens away from the table need to know of each game.
import type { Game } from '../api';
import type { Suit } from '../art/suits';
import { t } from '../text';
import type { IconName } from '../ui/icons';

interface Traits {
  /** It may be played against a clock. */
  timed: boolean;
  /** It is played for a bet, and so has a break-even. */
  staked: boolean;
  icon: IconName;
  /** Its mark in History. */
  badge: { icon: IconName } | { suit: Suit };
  /** The heading of its histogram. */
  histogram: string;
}

export const GAME_TRAITS: Record<Game, Traits> = {
  tripeaks: {
    timed: true,
    staked: false,
    icon: 'peaks',
    badge: { icon: 'peaks' },
    histogram: t('stats-by-cleared'),
  },
  vegas: {
    timed: false,
    staked: true,
    icon: 'coins',
    badge: { suit: 'S' },
    histogram: t('stats-by-foundations'),
  },
};
