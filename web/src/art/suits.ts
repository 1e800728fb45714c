export type Suit = 'C' | 'D' | 'H' | 'S';

/** Each suit's outline, in a box of 100 with its centre at the origin. */
export const SUIT_PATHS: Record<Suit, string> = {
  C: 'M0-49a22 22 0 1 1 0 44 22 22 0 1 1 0-44ZM-26-11a22 22 0 1 1 0 44 22 22 0 1 1 0-44ZM26-11a22 22 0 1 1 0 44 22 22 0 1 1 0-44ZM-8-9H8L14 0 3 14C4 32 9 42 17 48H-17C-9 42-4 32-3 14L-14 0Z',
  D: 'M0-50Q18-22 41 0 18 22 0 50-18 22-41 0-18-22 0-50Z',
  H: 'M0 47C-9 30-47 8-47-20-47-36-36-46-23-46-12-46-3-39 0-27 3-39 12-46 23-46 36-46 47-36 47-20 47 8 9 30 0 47Z',
  S: 'M0-50C9-32 44-14 44 11 44 24 35 32 24 32 16 32 9 28 4 21 5 34 9 42 17 48H-17C-9 42-5 34-4 21-9 28-16 32-24 32-35 32-44 24-44 11-44-14-9-32 0-50Z',
};

type Pip = [column: number, row: number];
const pairs = (...rows: number[]) =>
  rows.flatMap((row): Pip[] => [
    [-1, row],
    [1, row],
  ]);
const middle = (...rows: number[]) => rows.map((row): Pip => [0, row]);

/** The customary places of the pips. Columns and rows both run from -1 to 1. */
export const PIPS: Partial<Record<string, Pip[]>> = {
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
