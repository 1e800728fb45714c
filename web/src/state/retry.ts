// Where the latest retry began, so that Restart goes back there. A view does not say.
import { load, save } from '../storage';

const KEY = 'jackpeak.retry.v1';

/** A finished game, and how many of its moves are kept. */
export interface RetryPoint {
  id: string;
  after: number;
}

export const rememberRetry = (deal: string, point: RetryPoint) => save(KEY, { deal, ...point });

/** Undefined if the retry of this deal was begun in another browser. */
export function retryPoint(deal: string): RetryPoint | undefined {
  const { deal: retried, id, after } = load(KEY);
  const known = retried === deal && typeof id === 'string' && typeof after === 'number';
  return known ? { id, after } : undefined;
}
