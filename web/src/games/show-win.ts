// Plays the solver's line in a practice game. A daily whose line was shown earns no more stars.
import { api } from '../api';
import { motion } from '../state/motion.svelte';
import type { Session } from '../table/session.svelte';
import { reason, t } from '../text';
import { voice } from '../ui/voice.svelte';
import { lineCostsStars } from './daily/stars';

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

export async function showWin(session: Session) {
  try {
    await session.settled();
    const { view } = session;
    const unchanged = () => session.view.step === view.step && session.idle && session.seated;
    // Stars are not given up for a win that is not there.
    const light = lineCostsStars(view) ? await api.light(view.id) : undefined;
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
