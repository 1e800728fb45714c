// Plays the solver's line in a practice game. In a daily deal, being shown it forfeits the day.
import { api, type View } from '../api';
import { motion } from '../state/motion.svelte';
import { today } from '../state/today';
import type { Session } from '../table/session.svelte';
import { reason, t } from '../text';
import { voice } from '../ui/voice.svelte';

const PACE_MS = 520;

/** The games whose last move the solver made. */
const playedOut = new WeakSet<Session>();

/** Whether the player was seen to make the last move themselves. */
export const finishedByHand = (session: Session) => !session.old && !playedOut.has(session);

async function playOut(session: Session, moves: string[]) {
  playedOut.add(session);
  await session.playLine(moves, motion.paced(PACE_MS));
  await session.settled();
  if (!session.over) playedOut.delete(session);
}

const mayEarnDay = ({ daily }: View) => !!daily && daily.attempt !== 'shown';

/** Whether the line would cost a day that is still to be won. */
export async function forfeitsDay(view: View): Promise<boolean> {
  if (!mayEarnDay(view)) return false;
  const { days } = await api.daily(view.game, today());
  return !days.some(({ date, won }) => won && date === view.daily?.date);
}

export async function showWin(session: Session) {
  try {
    await session.settled();
    const { view } = session;
    const unchanged = () => session.view.step === view.step && session.idle && session.seated;
    // A day is not given up for a win that is not there.
    const light = mayEarnDay(view) ? await api.light(view.id) : undefined;
    if (!unchanged()) return;
    const { verdict, moves, step } =
      light && light.verdict !== 'winnable' ? light : await api.solution(view.id);
    session.advised = true;
    if (step !== view.step || !unchanged()) return;
    if (verdict === 'winnable') await playOut(session, moves);
    else voice.tell(t('game-verdict', { verdict }));
  } catch (error) {
    voice.tell(reason(error));
  }
}
