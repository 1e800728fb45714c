// The catalogue of every sentence. docs/page.md says how to write a message.
import {
  FluentBundle,
  FluentResource,
  FluentType,
  type FluentFunction,
  type FluentValue,
  type FluentVariable,
} from '@fluent/bundle';
import { ON_SITE } from '../api/which-door';
import { list, money, signedMoney } from './format';
import { language } from './language';

type Argument = string | number | boolean | readonly (string | number)[] | null | undefined;
export type Args = Record<string, Argument>;

/** A stretch of a message, and the tag that the catalogue put around it. */
export interface Part {
  tag?: string;
  text: string;
}

// The catalogue's tags become noncharacters, which are taken out of every argument. So nothing
// that a player typed can be read as a tag.
const TAG = /<(\/?\w+\/?)>/;
const MARKS = /[\ufdd0\ufdd1]/g;
const MARKED = /\ufdd0(\w+)(?:\/\ufdd1|\ufdd1(.*?)\ufdd0\/\1\ufdd1)|[^\ufdd0]+/gs;

const transform = (text: string) =>
  text
    .split(TAG)
    .map((piece, at) => (at % 2 ? `\ufdd0${piece}\ufdd1` : language.respell(piece)))
    .join('');

const bare = (value: FluentValue | undefined) =>
  (value instanceof FluentType ? value.value : value) as string | number;

/**
 * A function for messages that names its argument. A sentence may ask for a form, as in
 * `CARD($card, form: "dative")`, and the name's own message selects on it.
 */
const naming =
  (name: (value: string, form: string) => string): FluentFunction =>
  ([value], { form }) =>
    name(String(bare(value)), String(bare(form) ?? 'plain'));

const rankName = (rank: number, form: string) => t('name-rank', { rank, form });

const suitIn = (suit: string, form: string) => t('name-suit', { suit, form });

function cardIn(card: string, form: string) {
  const number = 'A23456789TJQK'.indexOf(card.charAt(0)) + 1;
  const [rank, suit] = [rankName(number, form), suitIn(card.charAt(1), form)];
  return t('name-card', { rank, suit, number, form });
}

/** "seven of hearts" for "7H". */
export const cardName = (card: string) => cardIn(card, 'plain');

const ordinals = new Intl.PluralRules(language.tag, { type: 'ordinal' });

const functions: Record<string, FluentFunction> = {
  DOOR: () => (ON_SITE ? 'site' : 'program'),
  MONEY: ([pence]) => money(Number(bare(pence))),
  SIGNED_MONEY: ([pence]) => signedMoney(Number(bare(pence))),
  CARD: naming(cardIn),
  CARDS: naming((cards, form) => list(cards.split(' ').map((card) => cardIn(card, form)))),
  RANK: naming((rank, form) => rankName(Number(rank), form)),
  RANKS: naming((rank) => t('name-ranks', { rank: Number(rank) })),
  SUIT: naming(suitIn),
  PILE: naming((pile, form) => t('name-pile', { pile, form })),
  GAME: naming((game, form) => t('name-game', { game, form })),
  PLACE: naming((place) =>
    t('name-place', { place: Number(place), ending: ordinals.select(Number(place)) }),
  ),
  CAPITAL: naming((words) =>
    words.replace(/^./u, (first) => first.toLocaleUpperCase(language.tag)),
  ),
};

/** Its numbers follow the player's region, and its plurals the language. */
const locale = language.code === 'en' ? language.tag : language.formats;
const bundle = new FluentBundle(locale, { functions, transform, useIsolating: false });
for (const source of language.sources) bundle.addResource(new FluentResource(source));

function variable(value: Argument): FluentVariable {
  if (typeof value === 'number') return value;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return value.replace(MARKS, '\ufffd');
  return value ? variable(value.join(' ')) : 'none';
}

export const hasMessage = (id: string) => bundle.hasMessage(id);

/** A message, cut at its tags. A fault in the catalogue is logged, which fails any test. */
export function parts(id: string, args: Args = {}): Part[] {
  const variables = Object.entries(args).map(([name, value]) => [name, variable(value)] as const);
  const pattern = bundle.getMessage(id)?.value;
  const faults = pattern ? [] : [new Error('There is no such message.')];
  const marked = pattern
    ? bundle.formatPattern(pattern, Object.fromEntries(variables), faults)
    : id;
  for (const fault of faults) console.error(`${id}: ${fault.message}`);
  // A long message is wrapped in its file, and not on the screen.
  return [...marked.replaceAll('\n', ' ').matchAll(MARKED)].map(([all, tag, inner]) =>
    tag ? { tag, text: inner ?? '' } : { text: all },
  );
}

/** A message as plain text. */
export const t = (id: string, args?: Args): string =>
  parts(id, args)
    .map(({ text }) => text)
    .join('');

/** Whole sentences, one after another. Those that are empty are left out. */
export const paragraph = (...sentences: (string | false | null | undefined)[]) =>
  sentences.filter(Boolean).join(language.space);
