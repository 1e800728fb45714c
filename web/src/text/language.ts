import { pseudo } from './pseudo';

export interface Language {
  /** The language of the catalogue, which decides its plurals. */
  tag: string;
  /** Whose way `Intl` writes sums, dates and lists. */
  formats: string;
  /** The text of each of the catalogue's files. */
  sources: string[];
  /** Applied to the catalogue's own words, and never to an argument. */
  respell?: (words: string) => string;
}

const ENGLISH: Language = {
  tag: 'en-GB',
  formats: 'en-GB',
  sources: Object.values(
    import.meta.glob<string>('./en/*.ftl', { query: '?raw', import: 'default', eager: true }),
  ),
};

/** English without a Latin letter, in its dates too, so that a word from elsewhere stands out. */
const PSEUDO: Language = { ...ENGLISH, formats: 'el', respell: pseudo };

/** Chosen once as the page loads, so words may be kept in constants. */
export const language = globalThis.navigator?.language === 'en-XA' ? PSEUDO : ENGLISH;
