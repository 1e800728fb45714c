// Whom the page is asking as. A request belongs to the player for whom it was begun.

class Identity {
  /** Unknown until the house first says. */
  id: number | undefined;
  /** The browser has been found to lose its cookie, so this page makes no more guests. */
  forgetful = false;
  /** Called when the house says that the page is no longer that player. */
  doubted = () => {};
  #tenure = new AbortController();

  /** Aborts when the player changes. */
  get signal() {
    return this.#tenure.signal;
  }

  /** Gives up all that was begun for the last player. */
  forget() {
    this.id = undefined;
    this.#tenure.abort();
    this.#tenure = new AbortController();
  }
}

export const identity = new Identity();
