// All that the player has done at one game's table, setting it up and playing along alike.
import type { Game } from '../../api';
import { firstStep, keepSteps, keptSteps, type Step } from './kept';

export class Steps {
  readonly game: Game;
  last: Step;
  #earlier: Step[];

  constructor(game: Game) {
    const kept = keptSteps(game);
    this.game = game;
    this.last = $state.raw(kept.at(-1) ?? firstStep(game));
    this.#earlier = $state.raw(kept.slice(0, -1));
  }

  /** Where Undo leads. */
  get previous(): Step | undefined {
    return this.#earlier.at(-1);
  }

  add(step: Step) {
    this.#keep([...this.#earlier, this.last], step);
  }

  /** For a change that is not worth an Undo. */
  replace(step: Step) {
    this.#keep(this.#earlier, step);
  }

  back() {
    this.#keep(this.#earlier.slice(0, -1), this.previous ?? firstStep(this.game));
  }

  newTable = () => this.add(firstStep(this.game, this.last.terms));

  #keep(earlier: Step[], last: Step) {
    [this.#earlier, this.last] = [earlier, last];
    keepSteps(this.game, [...earlier, last]);
  }
}
