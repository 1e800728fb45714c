import type { KlondikeView } from '../../api';
import type { Session } from '../../table/session.svelte';

/** The time played, second by second. Make one while a component starts. */
export class Stopwatch {
  ms = $state(0);

  constructor(seated: () => Session<KlondikeView>) {
    let shown = { id: '', ms: 0 };
    $effect.pre(() => {
      const { clock, view } = seated();
      let timer: ReturnType<typeof setTimeout>;

      const tick = () => {
        const ms = Math.min(clock.read(), view.clock_rests_ms);
        // An answer is a little behind the page's clock, and the digits must not step back for it.
        const floor = clock.running && shown.id === view.id ? shown.ms : 0;
        shown = { id: view.id, ms: Math.max(ms, floor) };
        this.ms = shown.ms;
        if (clock.running && ms < view.clock_rests_ms) timer = setTimeout(tick, 1001 - (ms % 1000));
      };

      tick();
      return () => clearTimeout(timer);
    });
  }
}
