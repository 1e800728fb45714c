import type { Game, NewGame } from '../../api';
import { isGame } from '../../dialogs/choices';
import { whole } from '../../text';

export type Chosen = Pick<NewGame, 'game' | 'practice'>;

/** Reads "7", "#7", "No. 7" or "1,234". Gives the reason if it is not a deal's number. */
export function readNumber(game: Game, typed: string): Chosen | string {
  const digits = typed
    .normalize('NFKC')
    .replace(/^\s*(deal|number|no\.?)?\s*#?/i, '')
    .replace(/[\s,_'’]/g, '');
  const number = Number(digits);
  if (/^\d+$/.test(digits) && number >= 1 && Number.isSafeInteger(number))
    return { game, practice: { number } };
  return `A deal number is a whole number from 1 to ${whole(Number.MAX_SAFE_INTEGER)}.`;
}

/** The deal that a shared link's query names, if it names one. */
export function readQuery(game: Game, search: string): Chosen | string | undefined {
  const query = new URLSearchParams(search);
  const [number, deal] = [query.get('number'), query.get('deal')];
  if (number !== null) return readNumber(game, number);
  return deal === null ? undefined : { game, practice: { deal } };
}

/** A shared link, from whichever house, or else cards, which are for the house to read. */
export function readPasted(game: Game, pasted: string): Chosen | string {
  const [, named, search] = /\/practice\/(\w+)\/?(\?[^\s#]*)/.exec(pasted) ?? [];
  const linked = isGame(named) && search ? readQuery(named, search) : undefined;
  return linked ?? { game, practice: { deal: pasted } };
}
