// The page keeps 52 elements for good. Animation is only this: which of them shows which piece next.
import type { Placed } from './geometry';
import { sameSlot, type Piece } from './pieces';

export interface Sprite extends Placed {
  id: number;
  /** Rises each time that the card travels, so that it passes over all that lie still. */
  z: number;
}

/** From the surest sign that a sprite and a piece are one card to the least sure. */
const LIKENESS: ((sprite: Sprite, piece: Piece) => boolean)[] = [
  (sprite, piece) => piece.card !== null && sprite.card === piece.card,
  (sprite, piece) => sameSlot(sprite, piece) && (sprite.card === null || piece.card === null),
  () => true,
];

function pair(sprites: Sprite[], pieces: Placed[]): Map<Placed, Sprite> {
  // Top cards first, as those are the ones that leave a pile.
  const free = new Set(sprites.toSorted((a, b) => b.index - a.index));
  const pairs = new Map<Placed, Sprite>();
  for (const alike of LIKENESS) {
    for (const piece of pieces.filter((it) => !pairs.has(it))) {
      const sprite = [...free].find((it) => alike(it, piece));
      if (!sprite) continue;
      pairs.set(piece, sprite);
      free.delete(sprite);
    }
  }
  return pairs;
}

/** `pieces` (pile by pile, bottom first) as sprites, in the order of their ids. */
export function follow(sprites: Sprite[], pieces: Placed[]): Sprite[] {
  const pairs = pair(sprites, pieces);
  let highest = Math.max(0, ...sprites.map(({ z }) => z));
  let below: Sprite | undefined;
  const next = pieces.map((piece, at) => {
    const was = pairs.get(piece);
    const still = was && sameSlot(was, piece) ? was : undefined;
    const floor = below?.pile === piece.pile ? below.z : 0;
    const z = still && still.z > floor ? still.z : ++highest;
    // A view stops naming a card once it is buried in the waste, but it is still the same card.
    const card = piece.card ?? (piece.side === 'up' ? (still?.card ?? null) : null);
    return (below = { ...piece, card, z, id: was?.id ?? at });
  });
  return next.sort((a, b) => a.id - b.id);
}
