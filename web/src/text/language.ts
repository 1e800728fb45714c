// Chooses and fetches the page's language.
import { load, save } from '../storage';
import {
  bestOf,
  codeOf,
  formatsFor,
  LANGUAGE_CODES,
  LANGUAGES,
  type LanguageCode,
} from './languages';
import { pseudo } from './pseudo';

const KEY = 'jackpeak.language.v1';

/** What each language's `index.ts` gives. */
interface Words {
  /** The text of each of its files. */
  sources: string[];
  /** Where they were fetched from. */
  url: string;
}

const failed = new Set<LanguageCode>();

const fetchWords = (code: LanguageCode): Promise<Words | undefined> =>
  import(`./words/${code}/index.ts`).catch(() => void failed.add(code));

/** None if the player leaves it to the browser. */
export const chosenLanguage = () => codeOf(load(KEY).chosen);

export const codeFor = (chosen: LanguageCode | undefined) => chosen ?? bestOf(navigator.languages);

/** Starts the page again in another language. False if that could not be fetched or remembered. */
export async function chooseLanguage(
  chosen: LanguageCode | undefined,
  canReload: () => Promise<boolean>,
  signal: AbortSignal,
) {
  const code = codeFor(chosen);
  // Chromium does not ask again for a script that once failed, until the page is loaded again.
  const inReach = failed.has(code) ? navigator.onLine : await fetchWords(code);
  if (!inReach || !(await canReload()) || signal.aborted || !save(KEY, { chosen })) return false;
  location.reload();
  return true;
}

async function firstToLoad(codes: LanguageCode[]) {
  for (const code of codes) {
    const words = await fetchWords(code);
    const formats = formatsFor(code, navigator.languages);
    if (words) return { ...LANGUAGES[code], ...words, code, formats, respell: String };
  }
  throw new Error('No language could be fetched.');
}

// Offline, the one that is wanted may never have been stored. Any other is better than no page.
const loaded = await firstToLoad([codeFor(chosenLanguage()), ...LANGUAGE_CODES]);

/** English without a Latin letter, in its dates too, so that a word from elsewhere stands out. */
const PSEUDO = { formats: 'el', respell: pseudo };

/** Chosen once as the page loads, so words may be kept in constants. */
export const language = navigator.language === 'en-XA' ? { ...loaded, ...PSEUDO } : loaded;

document.documentElement.lang = language.tag;
