// What each game supplies to the table. A new game does not compile until it has a line here.
// The compiler then asks for its screen (`games/screens.ts`), its name and its marks.
import type { Game, View } from '../api';
import type { Kind, ViewOf } from './kind';
import { klondike } from './kind-klondike';
import { triPeaks } from './kind-tripeaks';
import { vegas } from './kind-vegas';

const EACH: { [G in Game]: Kind<ViewOf<G>> } = {
  tripeaks: triPeaks,
  vegas,
  klondike1: klondike(1),
  klondike3: klondike(3),
};

/** A game's kind is only ever given that game's views. */
export const KINDS: Record<Game, Kind<View>> = EACH;
