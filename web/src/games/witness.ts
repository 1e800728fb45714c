import type { View } from '../api';
import { noteSightings } from '../dialogs/fairness/sightings';
import { UNKNOWN } from '../table/pieces';
import { KINDS } from './kinds';

/** Notes the cards that a real game shows, to check its receipt against. */
export function witness(view: View) {
  if (view.practice) return;
  const shown = KINDS[view.game].turnedUp(view).filter(([, card]) => card && card !== UNKNOWN);
  noteSightings(
    view.id,
    shown.map((turned) => turned.join(':')),
  );
}
