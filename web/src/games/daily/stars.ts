// What the page makes of a daily's stars. The house decides which are earned.
import type { Challenge, Dailies, Game, View } from '../../api';
import { t, whole } from '../../text';

/** The selector after each keeps it from being drawn as an emoji. */
const SUITS: Partial<Record<string, string>> = {
  C: '♣\ufe0e',
  D: '♦\ufe0e',
  H: '♥\ufe0e',
  S: '♠\ufe0e',
};

/** A goal in a word or two: the table has no room for its sentence. */
export function goalName({ code, args }: Challenge): string {
  if (!('card' in args))
    return t('daily-goal-name', { code, count: Object.keys(SUITS).length, ...args });
  const card = String(args.card);
  return t('name-index', { sign: card.charAt(0) }) + SUITS[card.charAt(1)];
}

/** Where the game stands beside a goal's figure: "12/43". */
export function goalFigure(goal: Challenge, view: View, missed: boolean): string {
  const of = (now: number | false | undefined, wanted: number) => `${now || 0}/${wanted}`;
  switch (goal.code) {
    case 'just_win':
      return '';
    // The sign over the table has the points.
    case 'win_with_points':
      return whole(goal.args.least);
    case 'win_in_moves':
      return of(view.daily?.move_count, goal.args.most);
    case 'win_in_passes':
      return of('turnovers' in view && view.turnovers + 1, goal.args.most);
    case 'make_run':
      return of('longest_run' in view && view.longest_run, goal.args.least);
    case 'win_with_stock':
      return `≥${goal.args.least}`;
    default:
      return missed ? `≤${goal.args.by_move}` : of(view.daily?.move_count, goal.args.by_move);
  }
}

/** Whether seeing the deal's line would cost a star that is still to be earned. */
export const lineCostsStars = ({ daily }: View) =>
  !!daily && daily.attempt !== 'shown' && daily.stars.some(({ earned }) => !earned);

/** Whether a hint would. The first star allows hints. */
export const hintCostsStars = (view: View) =>
  lineCostsStars(view) &&
  !view.daily?.hinted &&
  !!view.daily?.stars.slice(1).some(({ earned }) => !earned);

/** The stars of one of a month's dailies. */
export const starsOf = (month: Dailies | undefined, game: Game, date: string): boolean[] =>
  month?.days.find((it) => it.game === game && it.date === date)?.stars ?? [false, false, false];
