// What the coach and the solver say of a table that is played along.
import { getAbortSignal } from 'svelte';
import { abandoned, api, type Game, type TableHint } from '../../api';
import { reason } from '../../text';
import type { Along } from './along.svelte';

/** It asks again after each move. Make one while a component starts. */
export class Advice {
  /** The player has asked to follow the solver's line, and not the coach. */
  wantsLine = $state(false);
  trouble = $state('');
  #heard: { step: Along['step']; hint: TableHint } | undefined = $state.raw();
  #tries = $state(0);
  readonly #along: Along;

  constructor(game: Game, along: Along) {
    this.#along = along;
    const failed = (error: unknown) => abandoned(error) || (this.trouble = reason(error));
    $effect(() => {
      void this.#tries;
      this.trouble = '';
      if (!along.open || along.isBlind || along.playingLine || this.followsLine) return;
      const { step } = along;
      const heard = (hint: TableHint) => {
        this.#heard = { step, hint };
        if (along.step === step) along.lineForGoal = hint.progress.line;
      };
      void api.tableHint(game, step.table, getAbortSignal(), step.terms).then(heard, failed);
    });
    $effect(() => {
      void this.#tries;
      const { now, step } = along;
      if (!now.deal || along.solution) return;
      void api
        .tableSolution(game, now.deal, getAbortSignal(), step.terms.passes ?? undefined)
        .then((solution) => along.now === now && (along.solution = solution), failed);
    });
  }

  get followsLine() {
    return this.wantsLine && !!this.#along.now.deal;
  }

  get hint() {
    const isCurrent = this.#heard?.step === this.#along.step;
    return isCurrent && !this.followsLine ? this.#heard?.hint : undefined;
  }

  /** What to play next: none to stop here. It is undefined until the answer comes. */
  get moves(): string[] | undefined {
    const { open, isBlind, playingLine, solution } = this.#along;
    if (!open || playingLine) return undefined;
    if (isBlind) return ['draw'];
    return this.followsLine ? solution?.moves.slice(0, 1) : this.hint?.moves;
  }

  askAgain = () => this.#tries++;
}
