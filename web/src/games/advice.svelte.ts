// What the coach has to say of the table. Each answer holds for one step of one game.
import { abandoned, api, connection, refusedAs, type Hint, type View } from '../api';
import { whileHere } from '../state/leaving.svelte';
import { me } from '../state/me.svelte';
import { motion } from '../state/motion.svelte';
import { hintCostsStars } from './daily/stars';
import { KINDS } from './kinds';
import type { Piece } from '../table/pieces';
import type { Session } from '../table/session.svelte';
import { movesName } from '../table/words';
import { causeText, hintOddsText, paragraph, reason, t } from '../text';
import { voice } from '../ui/voice.svelte';

/** A host may turn hints off in games for a stake. */
export const hasHints = (game: View['game'], practice?: View['practice']) =>
  !!practice || !KINDS[game].staked || me.current?.staked_hints !== false;

type Seated = () => Session | undefined;
type Ask<T> = (id: string, signal: AbortSignal) => Promise<T>;

/** A quick player's every move should not start a search. */
const PAUSE_MS = 160;

/** Between the draws of one hint. Their cards have been seen, so each needs only a glimpse. */
export const drawPaceMs = () => motion.paced(110);

class Advice<T extends { step: number }> {
  protected readonly seated: Seated;
  protected heard: { session: Session; answer: T } | undefined = $state.raw();

  constructor(seated: Seated) {
    this.seated = seated;
  }

  /** The last answer about this game, though moves may have been made since. */
  get latest(): T | undefined {
    const session = this.seated();
    return session?.open && this.heard?.session === session ? this.heard.answer : undefined;
  }

  /** The answer about the table as it stands. */
  get current(): T | undefined {
    const session = this.seated();
    return session?.idle && this.latest?.step === session.view.step ? this.latest : undefined;
  }
}

/** Asks again whenever the table has come to rest. Make one while a component starts. */
export class Watch<T extends { step: number }> extends Advice<T> {
  /** The last question got no answer. */
  failed = $state(false);
  readonly #ask: Ask<T>;

  constructor(seated: Seated, ask: Ask<T>) {
    super(seated);
    this.#ask = ask;
    $effect(() => {
      const session = seated();
      if (!session?.open || !session.idle || session.playingLine || this.current) return;
      const stale = new AbortController();
      const timer = setTimeout(() => this.catchUp(stale.signal), PAUSE_MS);
      return () => {
        clearTimeout(timer);
        stale.abort();
      };
    });
  }

  /** Asks now, unless the answer about the table as it stands has come. */
  async catchUp(signal: AbortSignal) {
    const session = this.seated();
    if (!session || this.current) return;
    const answer = await this.#ask(session.view.id, signal).catch(() => undefined);
    if (signal.aborted) return;
    this.failed = !answer;
    if (answer?.step === session.view.step) this.heard = { session, answer };
    else if (answer) void session.sync();
  }
}

/** The hinted move's odds beside the tempting one's, where there is one. */
export const oddsOf = (game: View['game'], { lesson, expectation }: Hint) =>
  lesson ? hintOddsText(game, lesson) : causeText(expectation);

/** What a staked game's first hint does to the week's table, where the page shows one. */
export const weekNote = ({ week_cards: cards }: Hint) =>
  cards !== null && !!me.current?.shared && t('game-hint-week', { cards });

/** The table's own notice that the win is certain, or that no move is left. */
export interface LastWord {
  /** The notice is up, or was until the player closed it. */
  readonly said: boolean;
  /** Finds that out for the table as it stands, where the view does not tell. */
  catchUp?(signal: AbortSignal): Promise<void>;
}

export class Hints extends Advice<Hint> {
  thinking = $state(false);
  /** How often Hint was answered with the last word, whose notice is put up anew each time. */
  reminders = $state(0);
  /** The game whose player is being asked whether a hint is worth its stars. */
  #inQuestion: Session | undefined = $state.raw();
  readonly #lastWord: LastWord;

  constructor(seated: Seated, lastWord: LastWord) {
    super(seated);
    this.#lastWord = lastWord;
  }

  /** A hint marks a real game, so none is asked for where it could not be shown. */
  get available(): boolean {
    const session = this.seated();
    if (!session || !hasHints(session.view.game, session.view.practice)) return false;
    return session.open && !session.playingLine && !connection.lost;
  }

  /** The current hint, unless something else is being said in its place. */
  get shown(): Hint | undefined {
    return voice.shown || this.#lastWord.said ? undefined : this.current;
  }

  /** What the current hint expects. */
  get odds(): string | undefined {
    const session = this.seated();
    return session && this.current && oddsOf(session.view.game, this.current);
  }

  dismiss = () => (this.heard = undefined);

  /** What Hint does: the first press asks, and the next plays the hint on show. */
  press = () => (this.shown?.move ? this.follow() : this.ask());

  follow = async () => {
    const [session, hint] = [this.seated(), this.current];
    if (!session || !hint?.move) return;
    if (hint.moves.length === 1) session.play({ move: hint.move });
    else await session.playLine(hint.moves, drawPaceMs(), 'last');
  };

  get inQuestion(): boolean {
    return !!this.#inQuestion?.open && this.#inQuestion === this.seated();
  }

  answer = (agreed: boolean) => {
    this.#inQuestion = undefined;
    if (agreed) void this.ask({ agreed });
  };

  ask = async ({ agreed = false } = {}) => {
    const session = this.seated();
    if (!session || !this.available || this.thinking) return;
    const costsStars = hintCostsStars(session.view) && !session.advised && !this.#lastWord.said;
    if (costsStars && !agreed) return void (this.#inQuestion = session);
    this.thinking = true;
    try {
      await whileHere((signal) => this.#ask(session, signal));
    } catch (error) {
      if (!abandoned(error) && !refusedAs(error, 'stale_step', 'paused', 'game_over'))
        voice.tell(reason(error));
    } finally {
      this.thinking = false;
    }
  };

  async #ask(session: Session, signal: AbortSignal, again = false): Promise<void> {
    await session.settled();
    if (!this.available || !session.idle) return;
    const { view, pieces, last } = session;
    await this.#lastWord.catchUp?.(signal);
    signal.throwIfAborted();
    if (!this.available || !session.idle || session.last !== last) return;
    // The coach has nothing to add to it, and asking would mark the game.
    if (this.#lastWord.said) return this.#remind();
    try {
      this.#show(session, await api.hint(view.id, view.step, signal), pieces);
    } catch (error) {
      // A player who has moved on wants no hint. One whose table was out of date still does.
      const outOfDate = refusedAs(error, 'stale_step') && session.idle && session.last === last;
      if (again || !outOfDate) throw error;
      await session.sync();
      return this.#ask(session, signal, true);
    }
  }

  #remind() {
    voice.hush();
    this.reminders++;
  }

  #show(session: Session, answer: Hint, pieces: Piece[]) {
    const { helped } = session;
    this.heard = { session, answer };
    session.advised = true;
    const words = {
      move: movesName(pieces, answer.moves) ?? null,
      reason: paragraph(causeText(answer.cause), weekNote(answer)),
      expectation: oddsOf(session.view.game, answer),
    };
    voice.hush();
    const how = answer.move && t('game-hint-again');
    const marked = session.helped && !helped && t('game-hint-marked');
    if (this.current) voice.announce(paragraph(t('game-hint-spoken', words), marked, how));
    // The house has marked the game, so the hint is given, though a move overtook it.
    else if (session.open && !session.view.practice) voice.tell(t('game-hint-late', words));
  }
}
