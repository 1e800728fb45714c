import type { KlondikeView } from '../api';
import { paragraph, t } from '../text';
import type { Kind } from './kind';
import { sevenPiles } from './kind-vegas';

export const klondike = (draws: number): Kind<KlondikeView> => ({
  ...sevenPiles,
  staked: false,
  stock: { draws, turnsOver: true },
  drawCost: ({ draw_cost }) => draw_cost,
  undoMarks: ({ undo_marks }) => undo_marks,
  afterMove: (from, { points, draw_cost, assisted, last_move }) =>
    paragraph(
      points !== from.points && t('table-points', { points }),
      draw_cost > 0 && !from.draw_cost && t('table-turnover-costs', { points: draw_cost }),
      last_move === 'undo' && assisted && !from.assisted && t('game-hint-marked'),
    ),
});
