export type Suit = 'C' | 'D' | 'H' | 'S';

const COLOURS = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
export const colourOf = (suit: Suit) => `var(--${COLOURS[suit]})`;

/** A leaf of the club: a circle of radius 22, drawn clockwise like its stem. */
const LEAF =
  'M0,-22 C12.2,-22 22,-12.2 22,0 22,12.2 12.2,22 0,22 -12.2,22 -22,12.2 -22,0 -22,-12.2 -12.2,-22 0,-22Z';

/** Each suit's outline, in a box of 100 with its centre at the origin. Every point is `x,y`. */
export const SUIT_PATHS: Record<Suit, string> = {
  C: [
    moved(LEAF, 0, -27),
    moved(LEAF, -26, 11),
    moved(LEAF, 26, 11),
    'M-8,-9 L8,-9 14,0 3,14 C4,32 9,42 17,48 L-17,48 C-9,42 -4,32 -3,14 L-14,0Z',
  ].join(''),
  D: 'M0,-50 Q18,-22 41,0 18,22 0,50 -18,22 -41,0 -18,-22 0,-50Z',
  H: 'M0,47 C-9,30 -47,8 -47,-20 -47,-36 -36,-46 -23,-46 -12,-46 -3,-39 0,-27 3,-39 12,-46 23,-46 36,-46 47,-36 47,-20 47,8 9,30 0,47Z',
  S: 'M0,-50 C9,-32 44,-14 44,11 44,24 35,32 24,32 16,32 9,28 4,21 5,34 9,42 17,48 L-17,48 C-9,42 -5,34 -4,21 -9,28 -16,32 -24,32 -35,32 -44,24 -44,11 -44,-14 -9,-32 0,-50Z',
};

/** An outline scaled, and centred on a point. A scale below zero turns it upside down. */
function moved(outline: string, x: number, y: number, scale = 1): string {
  const along = (from: number, by: string) => (from + Number(by) * scale).toFixed(2);
  return outline.replace(
    /(-?[\d.]+),(-?[\d.]+)/g,
    (_, dx: string, dy: string) => `${along(x, dx)},${along(y, dy)}`,
  );
}

type Pip = [column: number, row: number];
const pairs = (...rows: number[]) =>
  rows.flatMap((row): Pip[] => [
    [-1, row],
    [1, row],
  ]);
const middle = (...rows: number[]) => rows.map((row): Pip => [0, row]);

/** The customary places of the pips. Columns and rows both run from -1 to 1. */
const PIPS: Partial<Record<string, Pip[]>> = {
  2: middle(-0.8, 0.8),
  3: middle(-1, 0, 1),
  4: pairs(-0.8, 0.8),
  5: [...pairs(-0.9, 0.9), ...middle(0)],
  6: pairs(-1, 0, 1),
  7: [...pairs(-1, 0, 1), ...middle(-0.5)],
  8: [...pairs(-1, 0, 1), ...middle(-0.5, 0.5)],
  9: [...pairs(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
  T: [...pairs(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
};

// On a face of 100 by 140, signs are placed by their points. With a transform each, they would give
// the browser hundreds of parts to sort in every frame.

/** The sign beside the rank. */
export const indexSign = (rank: string, suit: Suit): string =>
  moved(SUIT_PATHS[suit], { T: 46, Q: 46, A: 43, K: 42 }[rank] ?? 39, 17.5, 0.23);

/** The signs that count the rank, as one path. */
export function pipSigns(rank: string, suit: Suit): string {
  const outline = SUIT_PATHS[suit];
  if (rank === 'A') return moved(outline, 50, { C: 83, D: 85, H: 88, S: 83 }[suit], 0.5);
  const pips = PIPS[rank] ?? [];
  const scale = pips.length > 8 ? 0.205 : pips.length > 5 ? 0.235 : 0.28;
  const reach = pips.length > 8 ? 34.5 : 32;
  const pip = ([column, row]: Pip) =>
    moved(outline, 50 + column * 24, 85 + row * reach, row > 0 ? -scale : scale);
  return pips.map(pip).join('');
}
