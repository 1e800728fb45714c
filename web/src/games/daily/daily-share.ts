// A daily's result as a few lines for friends. They name no card and no move.
import type { DailyResult, View } from '../../api';
import { dailyLink } from '../../dialogs/share';
import { isLocal } from '../../state/links';
import { noonOf } from '../../state/today';
import { DECK } from '../../table/pieces';
import { day, t } from '../../text';
import { timeTaken } from '../result/time-taken';

const SQUARES = 10;

export function shareText(view: View, result: DailyResult): string {
  const { date, attempt, attempts, any_streak: streak, stars, helped, kept } = result;
  const { game, cards } = view;
  const all = 'cards_left' in view ? cards + view.cards_left : DECK.length;
  // Rounded down, so that only a win fills the row.
  const filled = Math.floor((SQUARES * cards) / all);
  const how = attempt === 'shown' ? 'shown' : view.status;
  const time = timeTaken(view);
  const figures = t('daily-share-figures', {
    cards,
    all,
    points: 'points' in view ? view.points : null,
  });
  const play = [
    ...(kept ? [t('daily-share-kept', { kept })] : []),
    '■'.repeat(filled) + '□'.repeat(SQUARES - filled),
    time ? t('daily-share-timed', { figures, time }) : figures,
  ];
  return [
    t('daily-share-heading', { game, day: day(noonOf(date), { year: 'numeric' }) }),
    stars.map((earned) => (earned ? '★' : '☆')).join(''),
    t('daily-share-how', { how, attempts, helped }),
    ...(how === 'shown' ? [] : play),
    ...(streak ? [t('daily-share-streak', { days: streak })] : []),
    ...(isLocal() ? [] : [dailyLink(game, date)]),
  ].join('\n');
}
