// The one list of games. A game that is new in the API does not compile until it has a line here.
import type { Frame, Game, Hidden, ViewOf } from '../api';
import type { GameKind } from './kind';
import { klondike } from './klondike/kind';
import { pilePieces } from './piles/kind';
import { peakPieces, triPeaks } from './tripeaks/kind';
import { vegas } from './vegas/kind';

const EACH: { [G in Game]: GameKind<ViewOf<G>> } = {
  tripeaks: triPeaks,
  vegas,
  klondike1: klondike({ draws: 1, suit: 'H' }),
  klondike3: klondike({ draws: 3, suit: 'C' }),
};

/** A game's kind is only ever given that game's views. */
export const KINDS: Record<Game, GameKind> = EACH;

/** In the order in which they are offered. */
export const GAMES = Object.keys(KINDS) as Game[];
export const isGame = (text: unknown): text is Game => GAMES.some((game) => game === text);

/** The pieces of any game's table. */
export const piecesOf = (table: Frame['table'], hidden?: Hidden) =>
  'peaks' in table ? peakPieces(table, hidden) : pilePieces(table, hidden);
