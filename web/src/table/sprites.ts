// The page keeps 52 elements for good. Animation is only this: which of them shows which piece next.
import type { Placed } from './geometry';
import { sameSlot } from './pieces';

export interface Sprite extends Placed {
  id: number;
  /** Rises each time that the card travels, so that it passes over all that lie still. */
  z: number;
}

/** A sprite stays with its card if that is named; else with its place; else takes what is left. */
function pair(sprites: Sprite[], pieces: Placed[]): (Sprite | undefined)[] {
  const free = new Set(sprites);
  const take = (sprite: Sprite | undefined) => (sprite && free.delete(sprite) ? sprite : undefined);
  const byCard = new Map(sprites.map((sprite) => [sprite.card, sprite]));
  const byPlace = new Map(sprites.map((sprite) => [sprite.pile + sprite.index, sprite]));
  const named = pieces.map(({ card }) => (card ? take(byCard.get(card)) : undefined));
  const paired = pieces.map(({ pile, index, card }, at) => {
    const there = byPlace.get(pile + index);
    return named[at] ?? (card && there?.card ? undefined : take(there));
  });
  // Top cards first, as those are the ones that leave a pile.
  const left = [...free].sort((a, b) => a.index - b.index);
  return paired.map((sprite) => sprite ?? left.pop());
}

const PLACE = ['x', 'y', 'w', 'buried', 'angle', 'layer'] as const;

const liesAsBefore = (was: Placed, now: Placed) =>
  PLACE.every((it) => was[it] === now[it]) &&
  was.shown?.w === now.shown?.w &&
  was.shown?.h === now.shown?.h;

/** `pieces` (pile by pile, bottom first) as sprites, in the order of their ids. */
export function follow(sprites: Sprite[], pieces: Placed[], moversOnly: boolean): Sprite[] {
  const pairs = pair(sprites, pieces);
  let highest = Math.max(0, ...sprites.map(({ z }) => z));
  let below: Sprite | undefined;
  const next = pieces.map((piece, at) => {
    const was = pairs[at];
    const still = was && sameSlot(was, piece) ? was : undefined;
    const floor = below?.pile === piece.pile ? below.z : 0;
    const z = still && still.z > floor ? still.z : ++highest;
    // A view stops naming a card once it is buried in the waste, but it is still the same card.
    const card = piece.card ?? (piece.side === 'up' ? (still?.card ?? null) : null);
    // An unchanged sprite is the same object, so that its element is not looked at again.
    const alike = still?.z === z && still.card === card && still.side === piece.side;
    const same = alike && (moversOnly || liesAsBefore(still, piece));
    return (below = same ? still : { ...piece, card, z, id: was?.id ?? at });
  });
  return next.sort((a, b) => a.id - b.id);
}
