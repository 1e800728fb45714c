import type { Problem } from './types';

/** The house refused. `reason` in `text` has the words. */
export class ApiError extends Error {
  readonly problem: Problem;
  /** An earlier attempt went unanswered, so this may be the refusal of a thing already done. */
  readonly repeated: boolean;

  constructor(problem: Problem, repeated = false) {
    super(problem.code);
    this.problem = problem;
    this.repeated = repeated;
  }
}

/** A request that is sent only once got no answer. */
export class Unreachable extends Error {}

/** On the site: some file is needed that is neither stored nor in reach. */
export class NotDownloaded extends Error {}

/** The browser does not keep the cookie that says who the player is. */
export class NoCookies extends Error {}

export const refusedAs = (error: unknown, ...codes: string[]): error is ApiError =>
  error instanceof ApiError && codes.includes(error.problem.code);

/** The page itself gave the request up, so there is nothing to tell. Svelte's signals have a reason of their own. */
export const abandoned = (error: unknown) =>
  (error instanceof DOMException && error.name === 'AbortError') ||
  (error instanceof Error && error.name === 'StaleReactionError');
