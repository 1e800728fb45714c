import { me } from './me.svelte';
import { settings } from './settings.svelte';

/** The countdown of the next game, in seconds. Undefined leaves it to the house. */
export const timeLimit = {
  get seconds(): number | undefined {
    const { seconds: chosen } = settings;
    if (!me.current) return chosen > 0 ? chosen : undefined;
    return me.current.time_limits.includes(chosen) ? chosen : me.current.default_seconds;
  },

  set seconds(seconds) {
    settings.seconds = seconds ?? 0;
  },
};
