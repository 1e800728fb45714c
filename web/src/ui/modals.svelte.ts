import { untrack } from 'svelte';

/** The open dialogs. All that lies under the last is inert, and so silent to a screen reader. */
class Modals {
  #ids: string[] = $state.raw([]);

  get top(): string | undefined {
    return this.#ids.at(-1);
  }

  /** Counts a dialog as open until the returned function is called. */
  open(id: string): () => void {
    const others = () => untrack(() => this.#ids.filter((it) => it !== id));
    this.#ids = [...others(), id];
    return () => (this.#ids = others());
  }
}

export const modals = new Modals();
