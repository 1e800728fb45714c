// Whether something from the browser's storage has the shape that it should.
import type { Aim, Progress } from '../../api';
import { PEAK_PLACES } from '../../games/tripeaks/layout';
import { COLUMNS, DECK_SIZE, isColumn, RANKS, SUITS, UNKNOWN } from '../../table/pieces';
import type { Sheet } from './answers';
import { CARDS } from './cards';
import { UNSAID } from './peaks';

export const fields = (it: unknown): Record<string, unknown> => Object(it);

export const isCount = (it: unknown, most = DECK_SIZE): it is number =>
  Number.isInteger(it) && Number(it) >= 0 && Number(it) <= most;

export const isList = <T>(it: unknown, isItem: (item: unknown) => item is T): it is T[] =>
  Array.isArray(it) && it.every((item) => isItem(item));

export const isWord = (it: unknown): it is string => it === UNKNOWN || CARDS.includes(String(it));

const isRow = (it: unknown, length: number, isItem: (item: unknown) => boolean) =>
  Array.isArray(it) && it.length === length && it.every(isItem);

const isPile = (it: unknown) => isList(fields(it).down, isWord) && isList(fields(it).up, isWord);
const isPeak = (it: unknown) => it === null || it === UNSAID || isWord(it);

function isEntry(it: unknown, hasPeaks: boolean) {
  const { tableau, foundations, peaks, waste, stock, inStock, turnovers } = fields(it);
  return (
    isRow(tableau, hasPeaks ? 0 : COLUMNS.length, isPile) &&
    isRow(peaks, hasPeaks ? PEAK_PLACES.length : 0, isPeak) &&
    SUITS.every((suit) => isCount(fields(foundations)[suit], RANKS.length)) &&
    isList(waste, isWord) &&
    isList(stock, isWord) &&
    (inStock === null || isCount(inStock)) &&
    isCount(turnovers, Infinity)
  );
}

function isQuestion(it: unknown, hasPeaks: boolean) {
  const { ask, column, pile, index } = fields(it);
  if (ask === 'pile' || ask === 'run') return isCount(column, COLUMNS.length - 1);
  if (ask !== 'card') return ask === 'foundations' || ask === 'suits' || ask === 'stock';
  if (pile === 'peaks') return hasPeaks && isCount(index, PEAK_PLACES.length - 1);
  return (pile === 'waste' || pile === 'stock' || isColumn(String(pile))) && isCount(index);
}

export function isSheet(it: unknown, hasPeaks: boolean): it is Sheet {
  const { entry, asked } = fields(it);
  return isEntry(entry, hasPeaks) && (asked === null || isQuestion(asked, hasPeaks));
}

/** Whether it is one of `goals`, but for its figures. */
export function isGoal(it: unknown, goals: Aim[]): it is Aim {
  const like = goals.find(({ code }) => code === fields(it).code);
  const isFigure = ([name, usual]: [string, unknown]) => {
    const figure = fields(fields(it).args)[name];
    return typeof usual === 'string' ? isWord(figure) : isCount(figure, Infinity);
  };
  return !!like && Object.entries(like.args).every(isFigure);
}

/** Whatever is missing is as at the deal. */
export function readProgress(it: unknown): Progress {
  const { moves, points, run, taken, reached, late, line } = fields(it);
  const count = (given: unknown) => (isCount(given, Infinity) ? given : 0);
  return {
    moves: count(moves),
    points: count(points),
    run: count(run),
    taken: count(taken),
    reached: reached === true,
    late: late === true,
    line: Array.isArray(line) ? line.map(String) : [],
  };
}
