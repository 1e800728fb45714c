import type { KlondikeView } from '../../api';
import type { Suit } from '../../art/suits';
import { paragraph, t } from '../../text';
import type { GameKind } from '../kind';
import { sevenPiles } from '../piles/kind';

export const klondike = ({
  draws,
  suit,
}: {
  draws: number;
  suit: Suit;
}): GameKind<KlondikeView> => ({
  ...sevenPiles({ draws, turnsOver: true }),
  family: 'klondike',
  icon: 'cards',
  suit,
  drawCost: ({ draw_cost }) => draw_cost,
  undoMarks: ({ undo_marks }) => undo_marks,
  afterMove: (from, { points, draw_cost, assisted, last_move }) =>
    paragraph(
      points !== from.points && t('table-points', { points }),
      draw_cost > 0 && !from.draw_cost && t('table-turnover-costs', { points: draw_cost }),
      last_move === 'undo' && assisted && !from.assisted && t('game-hint-marked'),
    ),
});
