import { hasMessage, t, type Args } from './catalogue';

/** Why the house refused, hinted or found something. */
interface Cause {
  code: string;
  args?: object;
}

/** A cause as a whole sentence. A house newer than the page may give one that has no words yet. */
export function causeText({ code, args }: Cause): string {
  const id = `cause-${code}`;
  return hasMessage(id) ? t(id, args as Args) : t('unknown-cause', { code });
}
