import { api, type Game, type Jackpot, type Me } from '../api';
import { connection } from '../api/connection.svelte';

class Player {
  /** Null until the first answer. */
  current: Me | null = $state(null);
  winners: Jackpot['winners'] = $state.raw([]);
  #asked = 0;

  /** Asks the house again. An answer overtaken by a later question is not shown. */
  async refresh(): Promise<Me> {
    const asked = ++this.#asked;
    const answer = await api.me();
    if (asked === this.#asked || !this.current) this.current = answer;
    return answer;
  }

  /** Takes the answer of a route that gives `Me`, such as a refill or a sign-in. */
  set(answer: Me) {
    this.#asked++;
    this.current = answer;
  }

  /** The id of the unfinished game of this kind, if there is one. */
  unfinished(game: Game, practice = false): string | undefined {
    return this.current?.unfinished.find((it) => it.game === game && it.practice === practice)?.id;
  }

  /** The unfinished practice game. A player has at most one. */
  get practising() {
    return this.current?.unfinished.find(({ practice }) => practice);
  }

  /** Follows the jackpot until the returned function is called. */
  followJackpot(): () => void {
    return api.watchJackpot({
      changed: ({ amount, winners }) => {
        if (this.current) this.current.jackpot = amount;
        this.winners = winners;
      },
      // An idle page finds out here that the server has gone.
      dropped: () => void (connection.lost || this.refresh().catch(() => undefined)),
    });
  }
}

export const me = new Player();
