import { ApiError, Unreachable } from '../api';
import { t } from './catalogue';
import { causeText } from './causes';

/** The sentence to show for anything that a request threw. */
export function reason(error: unknown): string {
  if (error instanceof ApiError)
    return error.problem.cause ? causeText(error.problem.cause) : error.problem.detail;
  return error instanceof Unreachable ? t('ui-unreachable') : t('ui-went-wrong');
}
