import { ApiError, NoCookies, NotDownloaded, refusedAs, Unreachable } from '../api';
import { t } from './catalogue';
import { causeText } from './causes';

/** The sentence to show for anything that a request threw. */
export function reason(error: unknown): string {
  if (error instanceof NoCookies) return t('app-no-cookies');
  if (error instanceof NotDownloaded || refusedAs(error, 'not_downloaded'))
    return t('site-not-downloaded');
  // A refusal from something in front of the house has a code at most.
  if (error instanceof ApiError)
    return causeText(error.problem.cause ?? { code: error.problem.code });
  return error instanceof Unreachable ? t('ui-unreachable') : t('ui-went-wrong');
}
