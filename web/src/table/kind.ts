import type { View } from '../api';
import type { Layout, Size } from './geometry';
import type { Piece, Pile } from './pieces';

/** How the player holds the device, and sees it. */
export interface Grip {
  leftHanded: boolean;
  finger: boolean;
  stockBelow?: boolean;
  large?: boolean;
}

/** What a draw looks like, so that the cards can set off before the house answers. */
export interface Stock {
  /** The most cards that it turns. */
  draws: number;
  /** Whether, on an empty stock, it ever turns the waste over. */
  turnsOver: boolean;
}

/** All that sets one game's table apart from another's. None of it says what is legal. */
export interface Kind<V extends View = View> {
  /** Its piles, after the stock and the waste. */
  piles: readonly Pile[];
  stock: Stock;
  /** Whether cards are played from the waste, or onto it. */
  waste: 'source' | 'target';
  /** What the digit and letter keys name. */
  keys: 'piles' | 'ranks';
  pieces(table: V['table']): Piece[];
  layout(size: Size, grip: Grip): Layout;
  /** How many cards are dealt before this one. None for those that come last. */
  dealtAfter(piece: Piece): number | undefined;
  /** What a card is called that lies loose, in a pile that has no slot. */
  nameLoose?(piece: Piece, can: 'move' | null): string;
  /** The countdown's whole length, if this game has one. */
  limitMs?(view: V): number | null;
  /** The move that a click on `card` asks for. */
  click(view: V, card: string): string | undefined;
  /** Whether `move` may turn up a card that has not been seen. */
  mayShowCard(move: string): boolean;
  /** The points that a draw would cost now, in a game that has points. */
  drawCost?(view: V): number;
  /** Whether an undo would mark the game as assisted, in a game where one can. */
  undoMarks?(view: V): boolean;
  /** How high a card sounds as it sets off for `to`. */
  pitch(view: V, pieces: Piece[], to: Pile | undefined): number;
  /** Sentences that read out its own piles. */
  readPiles(pieces: Piece[]): string[];
  /** What a move did to the money, the points or the chances, as a sentence. */
  afterMove(from: V, to: V): string | undefined;
}
