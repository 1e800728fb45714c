import { play } from '../../sound';
import type { Session } from '../../table/session.svelte';
import { t } from '../../text';
import { voice } from '../../ui/voice.svelte';

export const LAST_SECONDS = 10;
const WARNINGS = [60, 30, LAST_SECONDS];

/** The time left, second by second. Make one while a component starts. */
export class Countdown {
  /** Whole seconds left, rounded up. Null in a game with no clock. */
  seconds: number | null = $state(null);

  constructor(seated: () => Session) {
    let shown: number | null = null;
    $effect.pre(() => {
      const session = seated();
      const { clock, limitMs } = session;
      let timer: ReturnType<typeof setTimeout>;

      const tick = (limit: number) => {
        const left = Math.max(0, limit - clock.read());
        const seconds = Math.ceil(left / 1000);
        if (clock.running && shown !== null && seconds < shown) warn(shown, seconds);
        this.seconds = shown = seconds;
        if (!clock.running) return;
        // At nought the page only asks: the house's clock decides.
        timer = left ? setTimeout(tick, (left % 1000) + 1, limit) : setTimeout(session.sync, 50);
      };

      if (limitMs === null) this.seconds = shown = null;
      else tick(limitMs);
      return () => clearTimeout(timer);
    });
  }
}

function warn(from: number, to: number) {
  if (WARNINGS.some((mark) => from > mark && to <= mark) && to > 0)
    voice.announce(t('peaks-seconds-left', { seconds: to }));
  if (to > 0 && to <= LAST_SECONDS) play('tick');
}
