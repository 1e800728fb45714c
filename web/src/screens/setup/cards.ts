// Cards as the API writes them, such as `7H`.
import { RANKS, SUITS, UNKNOWN } from '../../table/pieces';

export const CARDS = [...RANKS].flatMap((rank) => SUITS.map((suit) => rank + suit));

/** From 0 for an ace. */
export const rankOf = (card: string) => RANKS.indexOf(card.charAt(0));

export const isNamed = (word: string | null | undefined): word is string =>
  !!word && word !== UNKNOWN;
