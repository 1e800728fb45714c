// Finds out that the browser has erased the games, by a note that is kept apart from them.
import { load, save, watch } from '../storage';
import type { Origin } from './database';

const KEY = 'jackpeak.erasure.v1';

// Read once, so that another tab's first visit at the same moment is not taken for an earlier one.
let hasOpened = load(KEY).opened === true;
let changed = () => {};

function note(erased: boolean) {
  save(KEY, { opened: true, erased });
  changed();
}

export const erasure = {
  /** The database has been open in this browser, so the browser does not forbid it. */
  get hasOpened() {
    return hasOpened;
  },

  /** The games were erased, and the player has yet to be told. */
  get untold() {
    return load(KEY).erased === true;
  },

  opened(origin: Origin) {
    const erased = origin === 'erased' || (origin === 'new' && hasOpened);
    hasOpened = true;
    if (erased || !load(KEY).opened) note(erased);
  },

  told: () => note(false),

  /** Calls `listener` whenever `untold` may have changed, in any tab. */
  listen(listener: () => void) {
    changed = listener;
    watch(KEY, listener);
  },
};
