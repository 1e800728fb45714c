import { hasMessage, paragraph, t, type Args } from './catalogue';
import { allOf } from './format';

/** Why the house refused, hinted or found something. */
interface Cause {
  code: string;
  args?: object;
}

interface NotADeck {
  count: number;
  repeated: { card: string; times: number }[];
  missing: string[];
}

const MOST_NAMED = 4;

/** Cards are left as they are typed, so that they can be found in the text. */
const deckText = ({ count, repeated, missing }: NotADeck) =>
  paragraph(
    t('cause-not_a_deck', { count }),
    ...repeated.slice(0, MOST_NAMED).map((each) => t('deck-repeated', each)),
    missing.length > MOST_NAMED
      ? t('deck-missing-many', { count: missing.length })
      : missing.length > 0 && t('deck-missing', { cards: allOf(missing), count: missing.length }),
  );

/** A cause as a whole sentence. A house newer than the page may give one that has no words yet. */
export function causeText({ code, args = {} }: Cause): string {
  const id = `cause-${code}`;
  if (!hasMessage(id)) return t('unknown-cause', { code });
  if (code === 'not_a_deck') return deckText(args as NotADeck);
  const why = 'why' in args ? causeText(args.why as Cause) : undefined;
  return t(id, { ...(args as Args), why });
}
