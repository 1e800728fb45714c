// Each game's steps are kept in the browser, so that Undo leads back through them after a reload too.
import type { Aim, Game, Progress } from '../../api';
import { KINDS } from '../../games/kinds';
import { load, save } from '../../storage';
import { sheetOf, type Sheet } from './answers';
import { hasPeaks } from './draft';
import { blank } from './entry';
import { goalsOf, JUST_WIN } from './goals';
import { entryOfDraft } from './old-draft';
import { fields, isCount, isGoal, isList, isSheet, readProgress } from './stored';

const KEY = 'jackpeak.tables.v1';
const MOST_STEPS = 500;

/** The other app's rules and goal, and how far its game has come. */
export interface Terms {
  /** Null is no limit. */
  passes: number | null;
  goal: Aim;
  progress: Progress;
}

/** A table that is played along. */
export interface Played {
  table: string;
  /** How many cards the last move drew. */
  drawn?: number;
  /** The places in the waste that the player cannot see. */
  unseen?: number[];
}

/** How things stood after something that the player did. */
export type Step = { terms: Terms } & (Played | { sheet: Sheet });

const USUAL: Terms = { passes: null, goal: JUST_WIN, progress: readProgress({}) };

function readTerms(game: Game, stored: unknown): Terms {
  const { passes, goal, progress } = fields(stored);
  return {
    passes: (isCount(passes) && passes) || null,
    goal: isGoal(goal, goalsOf(KINDS[game].family)) ? goal : JUST_WIN,
    progress: readProgress(progress),
  };
}

/** Earlier releases kept each step as its table's text. */
function readStep(game: Game, stored: unknown): Step | undefined {
  if (typeof stored === 'string') return { terms: USUAL, table: stored };
  const { terms: given, table, drawn, unseen, sheet } = fields(stored);
  const terms = readTerms(game, given);
  if (isSheet(sheet, hasPeaks(game))) return { terms, sheet };
  if (typeof table !== 'string') return undefined;
  return {
    terms,
    table,
    drawn: isCount(drawn) ? drawn : undefined,
    unseen: isList(unseen, isCount) ? unseen : undefined,
  };
}

/** A new table. It comes from the same app as the `last`, and so has its rules and goal. */
export const firstStep = (game: Game, last = USUAL): Step => ({
  terms: { ...last, progress: USUAL.progress },
  sheet: sheetOf(blank(hasPeaks(game))),
});

/** The latest last. */
export function keptSteps(game: Game): Step[] {
  const stored = fields(load(KEY)[game]);
  const steps = [stored.steps].flat().flatMap((step) => readStep(game, step) ?? []);
  const draft = entryOfDraft(game, stored.draft);
  return draft ? [...steps, { terms: USUAL, sheet: sheetOf(draft) }] : steps;
}

export function keepSteps(game: Game, steps: Step[]) {
  save(KEY, { ...load(KEY), [game]: { steps: steps.slice(-MOST_STEPS) } });
}

/**
 * Makes a table the one that is played along. Undo leads back to whatever was there. Like a new table
 * it has the last one's rules and goal, unless it brings its own `passes`.
 */
export function keepTable(
  game: Game,
  table: string,
  pasted: { passes: number | null; turnovers: number },
) {
  const steps = keptSteps(game);
  const { terms } = firstStep(game, steps.at(-1)?.terms);
  const limit = pasted.passes ?? terms.passes;
  // A table that is past the limit is from another app, and the server would refuse it.
  const passes = limit && pasted.turnovers < limit ? limit : null;
  keepSteps(game, [...steps, { terms: { ...terms, passes }, table }]);
}
