import type { View } from '../api';
import type { Suit } from '../art/suits';
import type { Kind } from '../table/kind';
import type { IconName } from '../ui/Icon.svelte';

/** A card's place in the deal's text, counted from 0, and the card if it shows. */
export type Turned = [place: number, card: string | null | undefined];

/** A game's table, and all else that the page must know of the game. */
export interface GameKind<V extends View = View> extends Kind<V> {
  /** Its folder. The games of a family share a screen, and a poster in the lobby. */
  family: 'tripeaks' | 'vegas' | 'klondike';
  /** It may be played against a countdown. */
  timed?: true;
  /** A real game takes a bet. */
  staked?: true;
  /** It is played before the landscape, and not on felt. */
  outdoors?: true;
  icon: IconName;
  /** Its mark in History, in place of the icon. */
  suit?: Suit;
  /** The heading of its histogram. */
  histogram: string;
  /** The cards of `view` whose place in the deal is known without the moves that led to it. */
  turnedUp(view: V): Turned[];
}
