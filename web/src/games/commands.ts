// What every game's screen can be told to do.
import type { Practice, View } from '../api';
import { retryPoint } from '../state/retry';
import { readMoves, readTable } from '../table/narrate';
import type { Session } from '../table/session.svelte';
import { paragraph, reason, t } from '../text';
import { voice } from '../ui/voice.svelte';
import { dealPractice } from './practice.svelte';
import { dealGame, type GameRequest } from './deal';

/** The shortcuts that mean the same in every game. `figures` reads out the money or the clock. */
export function commonCommands(session: Session | undefined, figures: () => string) {
  const table = () => (session?.open ? readTable(session) : '');
  return {
    u: () => session?.play({ move: 'undo' }),
    y: () => session?.play({ redo: true }),
    r: () => voice.announce(paragraph(table(), figures())),
    m: () => session?.open && voice.announce(readMoves(session.kind, session.view)),
  };
}

/** Takes back every forced move, and the choice that came before them. */
export const stepBack = (session: Session) => session.play({ move: 'undo', toChoice: true });

export type Dealing = 'dealt' | 'refused' | 'abandoned';

/** What each game's result is given. */
export interface ResultProps<V extends View = View> {
  session: Session<V>;
  onagain: () => Promise<Dealing>;
}

/** Deals in place of the game on the table. A refusal is told. */
export async function dealAgain(request: GameRequest): Promise<Dealing> {
  const [{ practice }, how] = [request, { replace: true }];
  try {
    const dealing = practice ? dealPractice({ ...request, practice }, how) : dealGame(request, how);
    return (await dealing) ? 'dealt' : 'abandoned';
  } catch (error) {
    voice.tell(reason(error));
    return 'refused';
  }
}

/** What follows a practice game: a fresh winnable deal if that was the choice, else the same cards. */
export function nextPractice({ practice, daily }: View): GameRequest['practice'] {
  if (!practice) return undefined;
  const { source, grade, number, deal } = practice;
  if (source === 'winnable') return { winnable: grade ?? 'any' };
  const retry = source === 'retry' && retryPoint(deal);
  if (retry) return { retry };
  if (daily) return { daily: daily.date };
  return number ? { number } : { deal };
}

/** Short enough for the sign over the table. */
export function dealName({ source, grade, number }: Practice): string {
  if (source === 'retry') return t('game-deal-retry');
  if (grade) return t('game-deal-graded', { grade });
  return number && number < 1e7
    ? t('game-deal-numbered', { number: String(number) })
    : t('game-deal-own');
}
