// Each game's table is kept in the browser, so that it survives a reload.
import type { Game } from '../../api';
import { load, save } from '../../storage';
import type { Piece } from '../../table/pieces';
import { blank, isDraft } from './draft';

const KEY = 'jackpeak.tables.v1';
const MOST_STEPS = 500;

export interface Kept {
  /** The game that is played along, as its text at each step with the latest last. */
  steps: string[];
  /** A table being set up. Until it is changed, Undo leads back there. */
  draft?: Piece[];
}

export function keptTable(game: Game): Kept {
  const stored: Record<string, unknown> = Object(load(KEY)[game]);
  const steps = Array.isArray(stored.steps) ? stored.steps.map(String) : [];
  if (isDraft(game, stored.draft)) return { steps, draft: stored.draft };
  return steps.length ? { steps } : { steps, draft: blank(game) };
}

export function keepTable(game: Game, { steps, draft }: Kept) {
  save(KEY, { ...load(KEY), [game]: { steps: steps.slice(-MOST_STEPS), draft } });
}
