// Deals made to order, for practice games.
const RANKS = [...'A23456789TJQK'];
const DECK = [...'CDHS'].flatMap((suit) => RANKS.map((rank) => rank + suit));
export const words = (text) => text.split(' ').filter(Boolean);
export const draws = (count) => Array(count).fill('draw');

/** Where each Vegas pile's face-up card stands in a deal. */
const TOPS = [0, 2, 5, 9, 14, 20, 27];

/** Fills the holes of `places` with the cards that it lacks. */
function complete(places) {
  const spare = DECK.filter((card) => !places.includes(card));
  return Array.from({ length: 52 }, (_, at) => places[at] ?? spare.shift()).join(' ');
}

/** `piles` are given from the face-up card down, and the stock from its first card and its `last`. */
export function vegasDeal(piles, stock = '', last) {
  const places = [];
  piles.forEach((pile, at) =>
    words(pile).forEach((card, depth) => (places[TOPS[at] - depth] = card)),
  );
  words(stock).forEach((card, at) => (places[28 + at] = card));
  places[51] ??= last;
  return { game: 'vegas', practice: { deal: complete(places) } };
}

/** AS and 2S go up, 7H takes 6S or 6C, 8C takes 7H, and the kings wait for a space. */
export const VEGAS = vegasDeal(
  ['AS', '2S 3S', '7H 9D', '8C', '6S 4D', 'KD', '7D'],
  'AH 2H 6C QC JC',
);

/** Every card goes straight up: the tableau pile by pile, then the stock. */
export const EASY_VEGAS = (() => {
  const order = RANKS.flatMap((rank) => [...'CDHS'].map((suit) => rank + suit));
  const piles = TOPS.map((top, at) => order.slice(top - at, top + 1));
  const tableau = piles.flatMap((pile, at) =>
    pile.flatMap((card, depth) => [...(depth ? [`flip-${at + 1}`] : []), `${card}-F`]),
  );
  const stock = order.slice(28).flatMap((card) => ['draw', `${card}-F`]);
  return {
    request: vegasDeal(
      piles.map((pile) => pile.join(' ')),
      order.slice(28).join(' '),
    ),
    moves: [...tableau, ...stock],
  };
})();

const up = (cards) => cards.map((card) => `${card}-F`);

/**
 * EASY_VEGAS' tableau, with a stock whose first spades are out of order, so that it takes three
 * passes. `opening` clears all but the last two cards of the tableau, and `rest` wins.
 */
export function passesDeal(game) {
  const three = game === 'klondike3';
  const cards = words(EASY_VEGAS.request.practice.deal);
  const first = words(three ? 'KS QS 8S 9S TS JS' : 'QS KS TS JS');
  const others = cards.slice(28).filter((card) => !first.includes(card));
  const size = three ? 3 : 1;
  const straightUp = others.flatMap((_, at) =>
    at % size ? [] : ['draw', ...up(others.slice(at, at + size).reverse())],
  );
  const stock = three
    ? `draw 8S-F draw ${straightUp.join(' ')} draw draw 9S-F draw draw draw TS-F draw JS-F QS-F KS-F`
    : `draw draw draw draw ${straightUp.join(' ')} draw draw draw draw TS-F draw JS-F draw draw QS-F draw KS-F`;
  return {
    request: { game, practice: { deal: [...cards.slice(0, 28), ...first, ...others].join(' ') } },
    opening: EASY_VEGAS.moves.slice(0, 46),
    rest: [...EASY_VEGAS.moves.slice(46, 49), ...words(stock)],
  };
}

const RUN = 'QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS';

/** Builds the tallest pile that there can be: king to ace on six face-down cards. */
export const TALLEST = {
  request: vegasDeal(['', '', '', '', '', '', 'KS'], RUN),
  moves: [...words(RUN).flatMap((card) => ['draw', `${card}-7`]), ...draws(3)],
  cards: ['KS', ...words(RUN)],
};

/** The peaks go in one run, from the bottom right to the top left: AC, 2C, 3C and on. */
export const EASY_PEAKS = {
  request: {
    game: 'tripeaks',
    practice: { deal: complete([...DECK.slice(0, 28).reverse(), 'KS']) },
  },
  moves: DECK.slice(0, 28),
};

/** A real Vegas game whose face-up cards include an ace. Gives its view and that card. */
export async function stakedWithAce(house, bet = 104) {
  const ace = (deal) => TOPS.map((top) => deal[top]).find((card) => card[0] === 'A');
  const { seed, deal } = await house.seedFor(ace);
  return {
    view: await house.post('/games', { game: 'vegas', bet, client_seed: seed }),
    ace: ace(deal),
  };
}

/** A real game that can be won, and the `moves` that win it. */
export async function winnableGame(house, game) {
  const { seed, moves } = await house.winnableSeed(game);
  const stake = game === 'vegas' ? { bet: 104 } : { seconds: 3600 };
  return { view: await house.post('/games', { game, ...stake, client_seed: seed }), moves };
}
