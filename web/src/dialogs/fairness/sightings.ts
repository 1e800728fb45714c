// Notes each card as it is turned up in a real game. Without this, a house could show one deal
// and then hand over a true receipt for another.
import type { View } from '../../api';
import { KINDS } from '../../table/kinds';
import { load, save } from '../../storage';

const KEY = 'jackpeak.sightings.v1';
const GAMES_KEPT = 100;

/** A card's place in the deal's text, counted from 0, and the card: "27:KH". */
export type Sighting = string;

type Turned = [place: number, card: string | null | undefined];

/** The cards of `view` whose place in the deal is known without the moves that led to it. */
function turnedUp(view: View): Turned[] {
  const lastDrawn = 51 - view.table.stock;
  const [dealt, drew] = [view.step === 0, view.last_move === 'draw'];
  switch (view.game) {
    case 'tripeaks': {
      const peaks = [...view.table.peaks.entries()];
      return dealt || drew ? [...peaks, [lastDrawn, view.table.waste]] : peaks;
    }
    case 'vegas':
    case 'klondike1':
    case 'klondike3':
      if (drew) {
        // A later pass shows no new card, and its order is no longer the deal's.
        if ('turnovers' in view && view.turnovers > 0) return [];
        // The first pass has 24 cards, so each of its draws is a whole one.
        const drawn = view.table.waste.slice(-KINDS[view.game].stock.draws).reverse();
        return drawn.map((card, back) => [lastDrawn - back, card]);
      }
      return view.table.tableau.flatMap(({ down, up }, pile): Turned[] =>
        dealt || view.last_move === `flip-${pile + 1}`
          ? [[(pile * (pile + 1)) / 2 + down, up[0]]]
          : [],
      );
  }
}

/** What this browser was shown of a game. */
export function sightings(id: string): Sighting[] {
  const stored = load(KEY)[id];
  return typeof stored === 'string' ? (stored.match(/\d+:\w\w/g) ?? []) : [];
}

export function witness(view: View) {
  if (view.practice) return;
  const known = sightings(view.id);
  const fresh = turnedUp(view)
    .flatMap(([place, card]) => (card && card !== '??' ? `${place}:${card}` : []))
    .filter((sighting) => !known.includes(sighting));
  if (!fresh.length) return;
  const others = Object.entries(load(KEY)).filter(([id]) => id !== view.id);
  save(KEY, {
    ...Object.fromEntries(others.slice(1 - GAMES_KEPT)),
    [view.id]: [...known, ...fresh].join(' '),
  });
}
