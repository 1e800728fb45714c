// The places of a described table, and the questions about them, in words.
import { PEAK_PLACES } from '../../games/tripeaks/layout';
import { COLUMNS, inPile, isColumn, type Column, type Piece } from '../../table/pieces';
import { pileName } from '../../table/words';
import { t } from '../../text';
import { isNamed } from './cards';
import type { Place } from './draft';
import type { Entry } from './entry';
import type { Question } from './questions';
import { wordAt, type Slot } from './slots';

/** "pile 4, face-down card 2", or "row 3, card 5". */
export function slotName({ pile, index }: Slot): string {
  if (pile === 'peaks') {
    const row = PEAK_PLACES[index]?.row ?? 0;
    const first = PEAK_PLACES.findIndex((it) => it.row === row);
    return t('setup-place-peak', { row: row + 1, number: index - first + 1 });
  }
  const inWaste = index ? 'under' : 'top';
  const which = isColumn(pile) ? 'down' : pile === 'waste' ? inWaste : 'card';
  return t('setup-place', { pile, which, number: index + 1 });
}

/** A face-up card that has turned up in play. */
export function placeName(pieces: Piece[], { pile, index }: Place): string {
  if (pile === 'peaks') return slotName({ pile, index });
  const depth = inPile(pieces, pile).length - 1 - index;
  return t('setup-place', { pile, which: depth ? 'under' : 'top', number: depth + 1 });
}

/** A place, and what lies there. */
export const holds = (place: string, word: string | null | undefined) =>
  t('setup-holds', { place, card: isNamed(word) ? word : word ? 'unknown' : 'empty' });

/** A pile's count, and those of its face-up cards that have names. */
export function pileLabel(pile: Column, down: number, up: string[]) {
  const cards = up.filter(isNamed);
  if (up.length && !cards.length) return holds(pileName(pile), up[0]);
  return t('table-read-pile', { pile, down, cards, up: cards.length });
}

/** What now lies at the place that was asked about. */
export function answerText(asked: Question | null, entry: Entry): string | undefined {
  if (asked?.ask === 'card') {
    const word = wordAt(entry, asked);
    return isNamed(word) ? holds(slotName(asked), word) : undefined;
  }
  if (!asked || !('column' in asked)) return undefined;
  const [pile, cards] = [COLUMNS[asked.column], entry.tableau[asked.column]];
  return pile && cards && pileLabel(pile, cards.down.length, cards.up);
}

export function questionText(asked: Question | null): string {
  if (!asked) return t('setup-ready');
  if (asked.ask === 'card') return t('setup-choose', { place: slotName(asked) });
  if ('column' in asked)
    return t('setup-ask-pile', { pile: COLUMNS[asked.column], end: asked.ask === 'run' });
  return t('setup-ask-about', { about: asked.ask });
}
