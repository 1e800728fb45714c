import { api, type Chores as Answer } from '../../api';
import { motion } from '../../state/motion.svelte';
import type { Session } from '../../table/session.svelte';
import { Watch, type LastWord } from '../advice.svelte';

const FINISH_PACE_MS = 85;

/** Finish, and "no useful move". Make one while a component starts. */
export class Chores extends Watch<Answer> implements LastWord {
  /** The game was stuck at the last answer, and nothing but draws has followed. */
  #stillStuck = $state(false);

  constructor(seated: () => Session | undefined) {
    super(seated, api.chores);
    // A player who goes through the stock once more, to be sure, is not told again at each card.
    $effect(() => {
      const [session, answer] = [seated(), this.latest];
      if (!session || !answer || session.following) this.#stillStuck = false;
      else if (answer.step === session.view.step)
        this.#stillStuck = answer.stuck && session.view.legal.includes('draw');
      else if (session.view.last_move !== 'draw') this.#stillStuck = false;
    });
  }

  get stuck(): boolean {
    return this.current?.stuck ?? this.#stillStuck;
  }

  get canFinish(): boolean {
    return !!this.latest?.finish.length && !this.seated()?.playingLine;
  }

  get said(): boolean {
    return this.canFinish || this.stuck;
  }

  /** The answer for the table as it stands is on its way. */
  get checking(): boolean {
    const session = this.seated();
    return !this.current && !this.failed && (!session?.paused || session.resuming);
  }

  /** A line stops at each card that it turns, as the coach may not look at it beforehand. */
  async finish() {
    const game = this.seated();
    if (!game || !this.canFinish) return;
    const more = async (signal: AbortSignal) => (await api.chores(game.view.id, signal)).finish;
    // A screen reader would still be reading its moves long after the win.
    await game.playLine(more, motion.paced(FINISH_PACE_MS), 'none');
  }
}
