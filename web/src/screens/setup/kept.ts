// Each game's table is kept in the browser, so that it survives a reload.
import type { Game } from '../../api';
import { load, save } from '../../storage';
import type { Piece } from '../../table/pieces';
import { blank, isDraft } from './draft';

const KEY = 'jackpeak.tables.v1';
const MOST_STEPS = 500;

/** A table being set up; or one being played along, as its text at each step with the latest last. */
export type Kept = { draft: Piece[] } | { steps: string[] };

export function keptTable(game: Game): Kept {
  const { draft, steps }: Record<string, unknown> = Object(load(KEY)[game]);
  if (Array.isArray(steps) && steps.length) return { steps: steps.map(String) };
  return { draft: isDraft(game, draft) ? draft : blank(game) };
}

export function keepTable(game: Game, kept: Kept) {
  const trimmed = 'steps' in kept ? { steps: kept.steps.slice(-MOST_STEPS) } : kept;
  save(KEY, { ...load(KEY), [game]: trimmed });
}
