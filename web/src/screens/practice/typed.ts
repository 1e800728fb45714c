// Finds the number or the cards in what was typed or pasted. Reading them is left to the server.
import type { Game } from '../../api';
import { isGame } from '../../games/kinds';
import type { PracticeRequest } from '../../games/practice.svelte';
import { t } from '../../text';

export type Chosen = Pick<PracticeRequest, 'game' | 'passes' | 'practice'>;

/** Several times the longest spelling of a deal, and well within what the server takes. */
const MOST_CHARACTERS = 2_000;
/** The characters of a deal file: several hundred deals. */
export const MOST_IN_A_FILE = 60_000;
/** A link's query ends with a letter or a digit, so the full stop or bracket after it is not its own. */
const LINK = /\/practice\/([\w-]+)\/?(\?[\w%+=&.,-]*[a-z\d])/i;

/** "7", "#7" or "No. 7". */
export function readNumber(game: Game, typed: string): Chosen | string {
  if (typed.length > MOST_CHARACTERS) return t('practice-too-long');
  const number = typed
    .normalize('NFKC')
    .replace(/^\s*(deal|number|no\.?)?\s*#?/i, '')
    .trim();
  return { game, practice: { number } };
}

/** Cards out of a link's query still have `+` or `%20` between them. A board's `+` is a mark. */
export const withSpaces = (typed: string) =>
  /(^|\s)\+\w/.test(typed) ? typed : typed.replace(/\+|%20/g, ' ');

function readCards(game: Game, typed: string): Chosen | string {
  if (typed.length > MOST_CHARACTERS) return t('practice-too-long');
  return { game, practice: { deal: withSpaces(typed) } };
}

/** The deal that a shared link's query names, if it names one. */
export function readQuery(game: Game, search: string): Chosen | string | undefined {
  // A chat program may have made the sentence's punctuation part of the link.
  const query = new URLSearchParams(search.replace(/[.,;:!?)\]]+$/, ''));
  const [daily, number, deal] = [query.get('daily'), query.get('number'), query.get('deal')];
  if (daily !== null) return { game, practice: { daily } };
  const chosen =
    number === null ? deal !== null && readCards(game, deal) : readNumber(game, number);
  if (typeof chosen !== 'object') return chosen || undefined;
  const passes = Number(query.get('passes'));
  return { ...chosen, passes: passes || undefined };
}

/** The deal of a shared link in some text, from whichever server. */
export function readLink(pasted: string): Chosen | string | undefined {
  const [, named, search] = LINK.exec(pasted) ?? [];
  return isGame(named) && search ? readQuery(named, search) : undefined;
}

/** Unlike `file.text()`, this heeds a byte-order mark. */
export const fileText = (file: File) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
