import type { Laid } from '../../art/Spread.svelte';
import type { Suit } from '../../art/suits';
import type { IconName } from '../../ui/Icon.svelte';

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
