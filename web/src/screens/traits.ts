// How each game is marked on the screens away from the table.
import type { Game } from '../api';
import type { Suit } from '../art/suits';
import { t } from '../text';
import type { IconName } from '../ui/icons';

interface Traits {
  icon: IconName;
  /** Its mark in History. */
  badge: { icon: IconName } | { suit: Suit };
  /** The heading of its histogram. */
  histogram: string;
}

const klondike = (suit: Suit): Traits => ({
  icon: 'cards',
  badge: { suit },
  histogram: t('stats-by-foundations'),
});

export const GAME_TRAITS: Record<Game, Traits> = {
  tripeaks: {
    icon: 'peaks',
    badge: { icon: 'peaks' },
    histogram: t('stats-by-cleared'),
  },
  vegas: {
    icon: 'coins',
    badge: { suit: 'S' },
    histogram: t('stats-by-foundations'),
  },
  klondike1: klondike('H'),
  klondike3: klondike('C'),
};
