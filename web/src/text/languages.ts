/** The name of a folder of the catalogue. */
export type LanguageCode = keyof typeof LANGUAGES;

interface Facts {
  /** As it calls itself. */
  name: string;
  /** The region whose words it uses. */
  tag: string;
  /** The first day of a calendar's week, from 0 for Sunday. */
  weekStart: number;
  /** Between the cards of a pile. `Intl` has no list without an "and" in every language. */
  comma: string;
  /** Between sentences. */
  space: string;
}

export const LANGUAGES = {
  en: { name: 'English', tag: 'en-GB', weekStart: 1, comma: ', ', space: ' ' },
  es: { name: 'Español', tag: 'es', weekStart: 1, comma: ', ', space: ' ' },
  fr: { name: 'Français', tag: 'fr', weekStart: 1, comma: ', ', space: ' ' },
  de: { name: 'Deutsch', tag: 'de', weekStart: 1, comma: ', ', space: ' ' },
  pt: { name: 'Português (Brasil)', tag: 'pt-BR', weekStart: 0, comma: ', ', space: ' ' },
  ru: { name: 'Русский', tag: 'ru', weekStart: 1, comma: ', ', space: ' ' },
  ja: { name: '日本語', tag: 'ja', weekStart: 0, comma: '、', space: '' },
} satisfies Record<string, Facts>;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as LanguageCode[];

/** The language of a tag such as `de-AT`, if it is one of ours. */
export const codeOf = (tag: unknown) =>
  LANGUAGE_CODES.find((code) => code === String(tag).toLowerCase().split('-')[0]);

/** The first of a browser's languages that is one of ours. */
export const bestOf = (tags: readonly string[]) => tags.map(codeOf).find(Boolean) ?? 'en';

/** Whose way to write sums and dates: a Mexican's differs from a Spaniard's. English is British. */
export const formatsFor = (code: LanguageCode, tags: readonly string[]) =>
  (code !== 'en' && tags.find((tag) => codeOf(tag) === code)) || LANGUAGES[code].tag;
