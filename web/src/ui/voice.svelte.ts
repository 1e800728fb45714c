import { untrack } from 'svelte';
import { modals } from './modals.svelte';

const SHOWN_MS = 4_500;
const LINES_KEPT = 6;

/** What the table says: to a screen reader, and at times on the screen too. */
class Voice {
  /** `under` is the dialog that was open, which must say the line itself. */
  lines: { id: number; text: string; under?: string }[] = $state.raw([]);
  shown: string | null = $state(null);
  #count = 0;
  #fading: ReturnType<typeof setTimeout> | undefined;

  /** For a screen reader alone. Each line is a new node, so the same words can be said twice. */
  announce(text: string) {
    untrack(() => {
      const line = { id: ++this.#count, text, under: modals.top };
      this.lines = [...this.lines.slice(1 - LINES_KEPT), line];
    });
  }

  /** For everybody. */
  tell(text: string) {
    this.announce(text);
    this.hush();
    this.shown = text;
    this.#fading = setTimeout(() => this.hush(), SHOWN_MS);
  }

  /** A log that comes back from behind a dialog is read again, so what was heard must leave it. */
  forget(heard: Voice['lines'], dialog: string) {
    this.lines = this.lines.filter((line) => !heard.includes(line) && line.under !== dialog);
  }

  clear() {
    this.hush();
    this.lines = [];
  }

  hush() {
    clearTimeout(this.#fading);
    this.shown = null;
  }
}

export const voice = new Voice();
