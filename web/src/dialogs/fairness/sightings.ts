// Notes each card as it is turned up in a real game. Without this, a house could show one deal
// and then hand over a true receipt for another.
import { load, save } from '../../storage';

const KEY = 'jackpeak.sightings.v1';
const GAMES_KEPT = 100;

/** A card's place in the deal's text, counted from 0, and the card: "27:KH". */
export type Sighting = string;

/** What this browser was shown of a game. */
export function sightings(id: string): Sighting[] {
  const stored = load(KEY)[id];
  return typeof stored === 'string' ? (stored.match(/\d+:\w\w/g) ?? []) : [];
}

export function noteSightings(game: string, shown: Sighting[]) {
  const known = sightings(game);
  const fresh = shown.filter((sighting) => !known.includes(sighting));
  if (!fresh.length) return;
  const others = Object.entries(load(KEY)).filter(([id]) => id !== game);
  save(KEY, {
    ...Object.fromEntries(others.slice(1 - GAMES_KEPT)),
    [game]: [...known, ...fresh].join(' '),
  });
}
