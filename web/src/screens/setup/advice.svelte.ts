// What the coach and the solver say of a table that is played along.
import { getAbortSignal } from 'svelte';
import { abandoned, api, type Game, type Hint } from '../../api';
import { reason } from '../../text';
import type { Along } from './along.svelte';

/** It asks again after each move. Make one while a component starts. */
export class Advice {
  /** The player has asked to follow the solver's line, and not the coach. */
  wantsLine = $state(false);
  trouble = $state('');
  #heard: { table: string; hint: Hint } | undefined = $state.raw();
  #tries = $state(0);
  readonly #along: Along;

  constructor(game: Game, along: Along) {
    this.#along = along;
    const failed = (error: unknown) => abandoned(error) || (this.trouble = reason(error));
    $effect(() => {
      void this.#tries;
      this.trouble = '';
      if (!along.open || along.playingLine || this.followsLine) return;
      const table = along.now.text;
      const heard = (hint: Hint) => (this.#heard = { table, hint });
      void api.tableHint(game, table, getAbortSignal()).then(heard, failed);
    });
    $effect(() => {
      void this.#tries;
      const { now } = along;
      if (!now.deal || along.solution) return;
      void api
        .tableSolution(game, now.deal, getAbortSignal())
        .then((solution) => along.now === now && (along.solution = solution), failed);
    });
  }

  get followsLine() {
    return this.wantsLine && !!this.#along.now.deal;
  }

  get hint() {
    const isCurrent = this.#heard?.table === this.#along.now.text;
    return isCurrent && !this.followsLine ? this.#heard?.hint : undefined;
  }

  /** What to play next: none to stop here. It is undefined until the answer comes. */
  get moves(): string[] | undefined {
    const { open, playingLine, solution } = this.#along;
    if (!open || playingLine) return undefined;
    return this.followsLine ? solution?.moves.slice(0, 1) : this.hint?.moves;
  }

  askAgain = () => this.#tries++;
}
