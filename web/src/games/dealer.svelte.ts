// From one game at a table to the next.
import type { Session } from '../table/session.svelte';
import { dealAgain, type Dealing } from './commands';
import type { GameRequest } from './deal';
import { needsFinding } from './finding.svelte';

/** Leaving it is not counted. The view is behind while a move is on its way, and after a hint. */
export const isUntouched = ({ view, idle, advised }: Session) => view.untouched && idle && !advised;

export class Dealer {
  readonly #seated: () => Session | undefined;
  /** A game that was ended on the way to something else. */
  passedOver: Session | undefined = $state.raw();
  #gathered: Session | undefined = $state.raw();

  constructor(seated: () => Session | undefined) {
    this.#seated = seated;
  }

  /** A winnable deal is being found, which can take a second. */
  get shuffling(): boolean {
    return !!this.#gathered && this.#gathered === this.#seated();
  }

  get showsResult(): boolean {
    const session = this.#seated();
    if (!session?.over || session === this.passedOver || this.shuffling) return false;
    return !session.view.untouched || session.view.ending !== 'ended';
  }

  async deal(request: GameRequest): Promise<Dealing> {
    if (needsFinding(request)) this.#gathered = this.#seated();
    const dealing = await dealAgain(request);
    if (dealing !== 'dealt') this.#gathered = undefined;
    return dealing;
  }
}
