import type { TriPeaksView } from '../../api';
import { play } from '../../sound';
import type { Session } from '../../table/session.svelte';
import { voice } from '../../ui/voice.svelte';

export const LAST_SECONDS = 10;
const WARNINGS = [60, 30, LAST_SECONDS];

/** Runs the house's clock forward between its answers. Make one while a component starts. */
export class Countdown {
  /** Whole seconds left, rounded up. Null in a game with no clock. */
  seconds: number | null = $state(null);

  constructor(seated: () => Session<TriPeaksView>) {
    let shown: number | null = null;
    $effect.pre(() => {
      const session = seated();
      const { view, viewedAt } = session;
      const { remaining_ms: remaining } = view;
      const running = view.status === 'playing';
      let timer: ReturnType<typeof setTimeout>;

      const tick = (from: number) => {
        const left = Math.max(0, from - (running ? performance.now() - viewedAt : 0));
        const seconds = Math.ceil(left / 1000);
        if (running && shown !== null && seconds < shown) warn(shown, seconds);
        this.seconds = shown = seconds;
        if (!running) return;
        // At nought the page only asks: the house's clock decides.
        timer = left ? setTimeout(tick, (left % 1000) + 1, from) : setTimeout(session.sync, 50);
      };

      if (remaining === null) this.seconds = shown = null;
      else tick(remaining);
      return () => clearTimeout(timer);
    });
  }
}

function warn(from: number, to: number) {
  if (WARNINGS.some((mark) => from > mark && to <= mark) && to > 0)
    voice.announce(`${to} seconds left.`);
  if (to > 0 && to <= LAST_SECONDS) play('tick');
}
