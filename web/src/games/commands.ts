// What both games' screens can be told to do.
import { type Practice } from '../api';
import { day, reason } from '../text';
import { retryPoint } from '../state/retry';
import { readMoves } from '../table/narrate';
import type { Session } from '../table/session.svelte';
import { voice } from '../ui/voice.svelte';
import { capital, readTable } from '../table/words';
import { startGame, type GameRequest } from './start';

/** The shortcuts that mean the same in both games. `figures` reads out the money or the clock. */
export function commonCommands(session: Session | undefined, figures: () => string) {
  const table = () => (session?.open ? readTable(session.view.game, session.pieces) : '');
  return {
    u: () => session?.play({ move: 'undo' }),
    y: () => session?.play({ redo: true }),
    r: () => voice.announce(`${table()} ${figures()}`.trim()),
    m: () => session?.open && voice.announce(readMoves(session.view)),
  };
}

/** Deals in place of the game on the table. False, with the reason told, if the house refuses. */
export async function dealAgain(request: GameRequest): Promise<boolean> {
  try {
    await startGame(request, { replace: true });
    return true;
  } catch (error) {
    voice.tell(reason(error));
    return false;
  }
}

/** The next practice game: a fresh winnable deal if that was the choice, else the same cards. */
export function nextPractice({
  source,
  grade,
  date,
  number,
  deal,
}: Practice): GameRequest['practice'] {
  if (source === 'winnable') return { winnable: grade ?? 'any' };
  if (date) return { daily: date };
  const retry = source === 'retry' && retryPoint(deal);
  if (retry) return { retry };
  return number ? { number } : { deal };
}

/** Short enough for the sign over the table. */
export function dealName({ source, grade, date, number }: Practice): string {
  if (date) return day(new Date(`${date}T12:00`));
  if (source === 'retry') return 'Retry';
  if (grade) return `${capital(grade)} deal`;
  return number && number < 1e7 ? `No. ${number}` : 'Your deal';
}
