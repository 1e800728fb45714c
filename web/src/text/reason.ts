import { ApiError, refusedAs, Unreachable } from '../api';
import { t } from './catalogue';
import { causeText } from './causes';

/** The sentence to show for anything that a request threw. */
export function reason(error: unknown): string {
  if (refusedAs(error, 'not_downloaded')) return t('site-not-downloaded');
  // A refusal from something in front of the house has a code at most.
  if (error instanceof ApiError)
    return causeText(error.problem.cause ?? { code: error.problem.code });
  return error instanceof Unreachable ? t('ui-unreachable') : t('ui-went-wrong');
}
