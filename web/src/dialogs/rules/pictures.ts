import type { Laid } from '../../art/Spread.svelte';
import type { Suit } from '../../art/suits';
import type { IconName } from '../../ui/icons';

/** An illustration. Lengths are in card widths. */
export interface Picture {
  width: number;
  height: number;
  cards: Laid[];
  /** Empty places on the felt, each with its sign. */
  slots?: ({ x: number; y: number } & ({ icon: IconName } | { suit: Suit }))[];
  /** Names under a brace that starts at `x` and is `width` long. */
  names?: { x: number; y: number; width: number; text: string }[];
  /** Centred on `x` and `y`. A `play` mark is drawn as the yellow button. */
  marks?: { x: number; y: number; icon?: IconName; text?: string }[];
}

/** One rule, and what its picture shows in words. */
export interface Step {
  title: string;
  text: string;
  shows: string;
  picture: Picture;
}

export const row = (cards: string, x: number, y: number, dx: number, dy = 0): Laid[] =>
  cards.split(' ').map((card, at) => ({
    card: card === '??' ? undefined : card,
    x: x + at * dx,
    y: y + at * dy,
  }));

export const lit = (cards: Laid[]) => cards.map((card) => ({ ...card, lit: true }));

export const BUILD_UP: Picture = {
  width: 2.3,
  height: 1.9,
  cards: [...row('AH 2H', 0, 0.25, 0.65), ...lit(row('3H', 1.3, 0.25, 0))],
};

export const BUILD_DOWN: Picture = {
  width: 1,
  height: 2.1,
  cards: [...row('KS QH', 0, 0, 0, 0.35), ...lit(row('JC', 0, 0.7, 0))],
};

export const THREE_PEAKS: Picture = {
  width: 10.72,
  height: 3.5,
  cards: [
    ...row('?? ?? ??', 1.62, 0, 3.24),
    ...[0, 1, 2].flatMap((peak) => row('?? ??', 1.08 + peak * 3.24, 0.7, 1.08)),
    ...row('?? ?? ?? ?? ?? ?? ?? ?? ??', 0.54, 1.4, 1.08),
    ...row('8S KH 3D 6C AH QS 9D JC 4H 7S', 0, 2.1, 1.08),
  ],
};
