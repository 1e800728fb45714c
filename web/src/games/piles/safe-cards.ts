import { api, type PilesView } from '../../api';
import { motion } from '../../state/motion.svelte';
import type { Session } from '../../table/session.svelte';
import type { Sweeper } from '../../table/sweep';
import { t } from '../../text';
import { voice } from '../../ui/voice.svelte';
import { automaticFlip } from './automatic.svelte';

const PACE_MS = 110;

/** Sends up every card that the house calls safe, when the player asks. */
export class SafeCards implements Sweeper {
  readonly #seated: () => Session<PilesView> | undefined;

  constructor(seated: () => Session<PilesView> | undefined) {
    this.#seated = seated;
  }

  sweep = async () => {
    const session = this.#seated();
    if (!session?.open || session.playingLine) return;
    let found = false;
    await session.playLine(async (signal) => {
      const { safe } = await api.chores(session.view.id, signal);
      // A card that turns by itself may be safe too.
      const flip = automaticFlip(session.view);
      const line = safe.length || !flip ? safe : [flip];
      found ||= line.length > 0;
      if (!found) voice.tell(t('vegas-none-safe'));
      return line;
    }, motion.paced(PACE_MS));
  };
}
