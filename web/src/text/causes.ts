import type { Game } from '../api';
import { hasMessage, paragraph, t, type Args } from './catalogue';
import { allOf, decimal, percent } from './format';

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

/** What the coach expects after a move. */
interface Chances {
  cards: number;
  win_chance: number;
}

/** One move beside a worse one. */
interface Lesson {
  instead_of: string | null;
  cause: Cause;
  odds: { better: Chances; played: Chances };
}

/** What odds are told in: the figure alone, and as a phrase. */
interface Measure {
  figure: (chances: Chances) => string;
  phrase: (figure: string) => string;
}

const WINS: Measure = {
  figure: ({ win_chance }) => percent(win_chance, 0),
  phrase: (figure) => t('chances-win', { percent: figure }),
};

const CARDS: Measure = {
  figure: ({ cards }) => decimal(cards, 1),
  phrase: (figure) => t('chances-cards', { cards: figure }),
};

/** Vegas is played for cards and the others for the win, unless only the other favours the move. */
function measureFor(game: Game, { better, played }: Lesson['odds']): Measure {
  const inCards = better.cards > played.cards;
  const inWins = Math.round(100 * better.win_chance) > Math.round(100 * played.win_chance);
  return (game === 'vegas' ? inCards || !inWins : inCards && !inWins) ? CARDS : WINS;
}

const worded = ({ figure, phrase }: Measure, chances: Chances) => phrase(figure(chances));

/** The odds of both moves, in the terms in which they differ. */
export function oddsTexts(game: Game, { odds }: Lesson) {
  const measure = measureFor(game, odds);
  return { better: worded(measure, odds.better), played: worded(measure, odds.played) };
}

/** "From here: wins 62%, against 55% for drawing". */
export function hintOddsText(game: Game, { odds, instead_of }: Lesson): string {
  const measure = measureFor(game, odds);
  return t('chances-beside', {
    better: worded(measure, odds.better),
    worse: measure.figure(odds.played),
    rival: instead_of === 'draw' ? 'draw' : 'card',
    card: instead_of?.slice(0, 2),
  });
}

export const mistakeName = (kind: string) => t('mistake-name', { kind });

/** How to make fewer of a kind of mistake. */
export const mistakeAdvice = (kind: string) => t('mistake-advice', { kind });
