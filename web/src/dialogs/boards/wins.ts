// Which of a board's rows are wins. Only they take a medal.
import type { Entrant, Game, Score } from '../../api';

const PEAK_CARDS = 28;
const DECK_CARDS = 52;
const CLEARED_SCORE = 2_800;

export const wonDaily = (game: Game, { cards }: Entrant) =>
  cards === (game === 'tripeaks' ? PEAK_CARDS : DECK_CARDS);

/** Klondike has no score, and its board only wins. */
export const wonGame = ({ score }: Score) => score === null || score === CLEARED_SCORE;
