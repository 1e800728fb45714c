// Who the player is. When that changes, whatever was begun for the last one is given up, and every
// tab learns of it.
import { api, connection, identity, NoCookies, refusedAs } from '../api';
import type { Credentials, Game, Jackpot, LinkToken, Me } from '../api';

/** How the player came to change. */
export type Change =
  | 'signed-in'
  | 'signed-out'
  | 'deleted'
  | 'loaded'
  | 'afresh'
  /** The browser erased the site's data. */
  | 'erased'
  /** The session was ended from elsewhere: at any time, or just before or during a deletion. */
  | 'ended'
  | 'not-deleted'
  | 'perhaps-deleted'
  /** The browser turned out to be somebody else. */
  | 'replaced';

/** A page that finds itself somebody else this often, and this quickly, would go on so for ever. */
const MOST_SURPRISES = 3;
const SURPRISES_MS = 60_000;

/** Carries a change, or null to say that the others should ask the house again. */
const tabs = new BroadcastChannel('jackpeak.player');

class Self {
  /** Null until the first answer. */
  current: Me | null = $state(null);
  /** Why there is no `current`, if the house was asked and gave none. */
  refusal: unknown = $state.raw();
  winners: Jackpot['winners'] = $state.raw([]);
  /** The last change that the account screen made in this tab. */
  asked: Change | undefined = $state();
  /** Any other change. It is a new object each time, and no screen outlasts it. */
  upheaval: { change: Change; elsewhere: boolean } | undefined = $state.raw();
  #questions = 0;
  /** When the player last changed unasked. */
  #surprises: number[] = [];
  /** Settles once the change that this tab is making is known. */
  #changing: Promise<unknown> | undefined;

  constructor() {
    identity.doubted = () => this.check();
    // The house may have been restarted, or played at from elsewhere, while it was out of reach.
    connection.listen((lost) => lost || this.check());
    tabs.onmessage = ({ data: change }: MessageEvent<Change | null>) => {
      if (change) this.#upheave(change, true);
      this.check();
    };
  }

  /** Asks the house again. An answer overtaken by a later question is not shown. */
  refresh(): Promise<Me> {
    return this.#ask().catch((error: unknown) => {
      if (!this.current) this.refusal = error;
      throw error;
    });
  }

  async #ask(): Promise<Me> {
    while (this.#changing) await this.#changing;
    if (this.#surprises.length > MOST_SURPRISES) throw new NoCookies();
    const [question, tenure] = [++this.#questions, identity.signal];
    const answer = await api.me().catch((error: unknown) => {
      if (!refusedAs(error, 'no_player')) throw error;
    });
    if (this.#changing || tenure.aborted) return this.#ask();
    if (this.current && answer?.id !== this.current.id) {
      const change = answer ? 'replaced' : 'ended';
      return this.#change(async () => {
        this.#upheave(change);
        this.#countSurprise();
        const next = this.#take(answer ?? (await api.join()));
        tabs.postMessage(null);
        return next;
      });
    }
    const found = answer ?? (await api.join());
    if (!tenure.aborted && (question === this.#questions || !this.current)) this.#take(found);
    return found;
  }

  /** `refresh`, for those who need neither the answer nor the refusal. */
  check() {
    this.refresh().catch(() => undefined);
  }

  /** `check` in every tab, after money has moved or a game has begun or ended. */
  checkEverywhere() {
    this.check();
    tabs.postMessage(null);
  }

  /** Takes the refill. If it has been taken already, that does as well. */
  async refill(): Promise<Me> {
    try {
      return this.#take(await api.refill());
    } catch (error) {
      if (!refusedAs(error, 'refill_not_needed')) throw error;
      return await this.refresh();
    } finally {
      tabs.postMessage(null);
    }
  }

  async chooseName(credentials: Credentials) {
    const tenure = identity.signal;
    try {
      this.#take(await api.createAccount(credentials));
    } catch (error) {
      const perhapsSaved = refusedAs(error, 'already_named', 'name_taken') && error.repeated;
      if (!perhapsSaved || !(await this.refresh()).name || tenure.aborted) throw error;
    }
    tabs.postMessage(null);
  }

  async rename(name: string) {
    this.#take(await api.rename(name));
    tabs.postMessage(null);
  }

  signInByLink = (link: Required<LinkToken>) =>
    this.#change(async () => this.#become('signed-in', await api.followLink(link)));

  signIn = (credentials: Credentials) =>
    this.#change(async () => this.#become('signed-in', await api.signIn(credentials)));

  /** Whoever leaves comes back at once as a new guest. */
  signOut = () =>
    this.#change(async () => {
      await api.signOut();
      await this.#become('signed-out');
    });

  deleteData = () =>
    this.#change(async () => {
      try {
        await api.deleteMe();
      } catch (error) {
        if (!refusedAs(error, 'no_player', 'other_player')) throw error;
        const unsure = error.repeated && refusedAs(error, 'no_player');
        this.#upheave(unsure ? 'perhaps-deleted' : 'not-deleted');
        this.#take(await api.join());
        return tabs.postMessage(null);
      }
      await this.#become('deleted');
    });

  /** Tells every tab, this one too, that the player's data has been replaced whole. */
  replaced(change: 'loaded' | 'afresh' | 'erased') {
    this.#upheave(change);
    tabs.postMessage(change);
    this.check();
  }

  /** The unfinished real game of this kind, if there is one. */
  waiting(game: Game, passes: number | null = null) {
    const real = this.current?.unfinished.filter((it) => !it.practice && !it.marathon);
    return real?.find((it) => it.game === game && it.passes === passes);
  }

  /** Its id. */
  unfinished = (game: Game, passes: number | null = null) => this.waiting(game, passes)?.id;

  /** The id of the marathon's board that has been dealt, if it is unfinished. */
  get marathonBoard() {
    return this.current?.unfinished.find(({ marathon }) => marathon)?.id;
  }

  /** The unfinished practice game. A player has at most one. */
  get practising() {
    return this.current?.unfinished.find(({ practice, daily }) => practice && !daily);
  }

  /** The unfinished attempt at a daily. A player has at most one at each. */
  daily(game: Game, date: string) {
    return this.current?.unfinished.find((it) => it.game === game && it.daily === date);
  }

  /** Follows the jackpot until the returned function is called. */
  followJackpot(): () => void {
    return api.watchJackpot({
      changed: ({ amount, winners }) => {
        if (this.current) this.current.jackpot = amount;
        this.winners = winners;
      },
      // An idle page finds out here that the server has gone.
      dropped: () => void (connection.silent || connection.check()),
    });
  }

  #countSurprise() {
    const now = performance.now();
    this.#surprises = [...this.#surprises.filter((at) => now - at < SURPRISES_MS), now];
    if (this.#surprises.length <= MOST_SURPRISES) return;
    identity.forgetful = true;
    throw new NoCookies();
  }

  #take(answer: Me): Me {
    this.#questions++;
    identity.id = answer.id;
    [this.current, this.refusal] = [answer, undefined];
    return answer;
  }

  #forget() {
    identity.forget();
    this.current = null;
  }

  #upheave(change: Change, elsewhere = false) {
    this.#forget();
    [this.upheaval, this.asked] = [{ change, elsewhere }, undefined];
  }

  /** The others are told last, so that they find the new guest and do not each make one. */
  async #become(change: Change, next?: Me) {
    this.#forget();
    this.asked = change;
    try {
      this.#take(next ?? (await api.join()));
    } finally {
      tabs.postMessage(change);
    }
  }

  /** Holds questions back while `work` runs, or they would take its doing for a surprise. */
  #change<T>(work: () => Promise<T>): Promise<T> {
    const done = work().finally(() => (this.#changing = undefined));
    this.#changing = done.catch(() => undefined);
    return done;
  }
}

export const me = new Self();
