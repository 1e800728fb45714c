// Practice games with no move left.
import { draws, EASY_PEAKS, vegasDeal } from './deals.js';

/** Every ace, and every card that would go on a pile, lies face down. */
const STUCK = vegasDeal([
  '5S',
  '5C AS',
  '5H AC AH',
  '5D AD 4S 4C',
  '9S 4H 4D 8S 8C',
  '9C 8H 8D',
  '9H',
]);

export const stuckPiles = (house, game) => house.start({ ...STUCK, game }, draws(24));

export async function stuckPeaks(house, more) {
  let view = await house.start({ ...EASY_PEAKS.request, ...more }, draws(23));
  for (let card; (card = view.legal.find((move) => move !== 'undo'));)
    view = await house.play(view, [card]);
  return view;
}
