// Which of a board's rows are wins. Only they take a medal.
import type { Entrant, Game, Score } from '../../api';

const PEAK_CARDS = 28;
const DECK_CARDS = 52;

export const wonDaily = (game: Game, { cards }: Entrant) =>
  cards === (game === 'tripeaks' ? PEAK_CARDS : DECK_CARDS);

/** Only TriPeaks has a score. */
export const wonGame = ({ score, cards }: Score) =>
  cards === (score === null ? DECK_CARDS : PEAK_CARDS);
