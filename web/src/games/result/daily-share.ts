// A daily's result as a few lines for friends. They name no card and no move.
import type { DailyResult, View } from '../../api';
import { dailyLink } from '../../dialogs/share';
import { isLocal } from '../../state/links';
import { noonOf } from '../../state/today';
import { DECK } from '../../table/pieces';
import { day, duration, t } from '../../text';

const SQUARES = 10;

export function shareText(view: View, { date, attempt, attempts, streak }: DailyResult): string {
  const { game, cards } = view;
  const all = 'cards_left' in view ? cards + view.cards_left : DECK.length;
  // Rounded down, so that only a win fills the row.
  const filled = Math.floor((SQUARES * cards) / all);
  const how = attempt === 'shown' ? 'shown' : view.status;
  const time = duration(view.elapsed_ms);
  const figures = [
    '■'.repeat(filled) + '□'.repeat(SQUARES - filled),
    t('daily-share-figures', { cards, all, points: 'points' in view ? view.points : null, time }),
  ];
  return [
    t('daily-share-heading', { game, day: day(noonOf(date), { year: 'numeric' }) }),
    t('daily-share-how', { how, attempts, helped: attempt === 'helped' }),
    ...(how === 'shown' ? [] : figures),
    ...(streak ? [t('daily-share-streak', { days: streak })] : []),
    ...(isLocal() ? [] : [dailyLink(game, date)]),
  ].join('\n');
}
