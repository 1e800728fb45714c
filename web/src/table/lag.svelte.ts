import { flushSync } from 'svelte';
import { afterFrame } from '../state/frame';

/**
 * Lets a card set off one frame ahead of all that follows from it. On a slow phone, drawing
 * everything at once would hold that first frame back by enough to be felt.
 */
export class Lag {
  behind = $state(false);

  /** Call it in the event that moves the card. */
  begin() {
    this.behind = true;
    afterFrame(() => (this.behind = false));
  }

  catchUp() {
    flushSync(() => (this.behind = false));
  }

  /** For `$derived.by`: what `read` gives, except that it stands still while behind. */
  held<T>(read: () => T): () => T {
    let last: T | undefined;
    return () => (last = this.behind ? (last ?? read()) : read());
  }
}
