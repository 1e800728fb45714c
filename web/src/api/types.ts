// schema.d.ts is generated from the program's OpenAPI document by `npm run types`.
import type { View } from './schema';

export type * from './schema';

// The document keeps the `game` tag in the union, not in its members.
export type VegasView = Extract<View, { game: 'vegas' }>;
export type TriPeaksView = Extract<View, { game: 'tripeaks' }>;
export type KlondikeGame = 'klondike1' | 'klondike3';
export type KlondikeView = Extract<View, { game: KlondikeGame }>;
/** A game on the table of seven piles. */
export type PilesView = VegasView | KlondikeView;
