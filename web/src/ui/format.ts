const pounds = new Intl.NumberFormat('en-GB', { style: 'currency', currency: 'GBP' });

export const money = (pence: number) => pounds.format(pence / 100).replace('-', '−');
export const signedMoney = (pence: number) => (pence > 0 ? '+' : '') + money(pence);

/** "2:05". Rounded up, so that a countdown shows 0:00 only when it is over. */
export function clock(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

const RANKS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const SUITS = ['clubs', 'diamonds', 'hearts', 'spades'];

export const suitName = (suit: string) => SUITS['CDHS'.indexOf(suit)];

/** "seven of hearts" for "7H". */
export const cardName = (card: string) =>
  `${RANKS['A23456789TJQK'.indexOf(card.charAt(0))]} of ${suitName(card.charAt(1))}`;
