// Naming the cards that turn up in a game that is played along, and putting a wrong name right.
import type { Described, TableView } from '../../api';
import { COLUMNS, isColumn, UNKNOWN } from '../../table/pieces';
import { CARDS } from './cards';
import type { Place } from './draft';
import type { Played } from './kept';

/** The places in the waste that the last draw filled, from the left of their fan. At least its top. */
export function fanOf({ waste }: Described, drawn = 1): Place[] {
  const places = waste.map((_, index) => ({ pile: 'waste' as const, index }));
  return places.slice(-Math.max(1, drawn));
}

/**
 * The cards to ask for. In the waste, those are its top, and then the rest of a draw. The others were
 * drawn before the player came, and other apps may hide them.
 */
export function toName(
  { table, unnamed }: Pick<TableView, 'table' | 'unnamed'>,
  { drawn, unseen = [] }: Omit<Played, 'table'>,
): Place[] {
  const laid = unnamed.flatMap(({ pile, index }): Place[] => {
    if (pile === 'peaks') return [{ pile, index }];
    if (!isColumn(pile) || 'peaks' in table) return [];
    return [{ pile, index: index + (table.tableau[COLUMNS.indexOf(pile)]?.down.length ?? 0) }];
  });
  const isWanted = ({ index }: Place) => table.waste[index] === UNKNOWN && !unseen.includes(index);
  return [...laid, ...fanOf(table, drawn).filter(isWanted).reverse()];
}

/** The table with `card` at a face-up place. */
export function named(table: Described, { pile, index }: Place, card: string): Described {
  if (pile === 'waste') return { ...table, waste: table.waste.with(index, card) };
  if ('peaks' in table) return { ...table, peaks: table.peaks.with(index, card) };
  const tableau = table.tableau.map(({ down, up }, at) => ({
    down,
    up: COLUMNS[at] === pile ? up.with(index - down.length, card) : up,
  }));
  return { ...table, tableau };
}

/** A table's text with `right` in the place of `wrong`. If both are there, they change places. */
export const renamed = (text: string, wrong: string, right: string) =>
  text.replace(new RegExp(`${wrong}|${right}`, 'g'), (card) => (card === wrong ? right : wrong));

export const cardsBesides = (cards: (string | null)[]) => CARDS.filter((it) => !cards.includes(it));
