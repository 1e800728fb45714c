// The peaks follow from their face-up cards: all that those lie on is there, and the rest has gone.
import { liesOver, PEAK_PLACES } from '../../games/tripeaks/layout';
import { UNKNOWN } from '../../table/pieces';

/** For each place: a card, `UNKNOWN`, null if it has gone, or `UNSAID`. */
export type Peaks = (string | null)[];

export const UNSAID = '';

export const isCovered = (peaks: Peaks, place: number) =>
  peaks.some((word, over) => word && liesOver(over, place));

/** The places that were left unsaid, filled in. */
export const wholePeaks = (peaks: Peaks): Peaks =>
  peaks.map((word, place) => word || (isCovered(peaks, place) ? UNKNOWN : null));

/** Nothing that was said tells whether a card is there. */
export const isUndecided = (peaks: Peaks, place: number) =>
  peaks[place] === UNSAID &&
  !isCovered(peaks, place) &&
  peaks.every((word, under) => word === UNSAID || !liesOver(place, under));

/** A card goes with all that lie over it. */
export const withoutPeak = (peaks: Peaks, place: number): Peaks =>
  peaks.map((word, other) => (other === place || liesOver(other, place) ? null : word));

export const across = (place: number) => PEAK_PLACES[place]?.across ?? 0;

/** From the left, the places that may show a card with no name. The undecided count only while `listing`. */
export function peaksToAsk(peaks: Peaks, listing: boolean): number[] {
  const possible = peaks.map((word, place) =>
    listing && isUndecided(peaks, place) ? UNKNOWN : word,
  );
  return [...peaks.keys()]
    .filter((place) => possible[place] === UNKNOWN && !isCovered(possible, place))
    .sort((a, b) => across(a) - across(b));
}
