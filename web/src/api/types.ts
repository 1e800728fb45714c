// schema.d.ts is generated from the program's OpenAPI document by `npm run types`.
import type { Game, View } from './schema';

export type * from './schema';

// The document keeps the `game` tag in the union, not in its members.
export type ViewOf<G extends Game> = Extract<View, { game: G }>;
export type VegasView = ViewOf<'vegas'>;
export type TriPeaksView = ViewOf<'tripeaks'>;
export type KlondikeGame = Extract<Game, `klondike${string}`>;
export type KlondikeView = ViewOf<KlondikeGame>;
/** A game on the table of seven piles. */
export type PilesView = VegasView | KlondikeView;
