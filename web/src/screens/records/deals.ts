// A game's statistics keep each kind of deal apart.
import type { GameStats, Grade } from '../../api';
import { GRADES } from '../../games/grades';

/** The figures of one grade of winnable deal, or with no grade of the random ones. */
export const dealsOf = (record: GameStats, grade: Grade | null) =>
  grade ? record.winnable[grade] : record;

/** A count over every kind of deal. */
export const inAll = (record: GameStats, count: 'played' | 'won') =>
  [null, ...GRADES].reduce((sum, grade) => sum + dealsOf(record, grade)[count], 0);
