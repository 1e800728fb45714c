// One game as this tab knows it: the house's last view, and the player's input on its way there.
import { api, refusedAs, type View } from '../api';
import { play } from '../sound';
import { cardName, reason } from '../text';
import { cardOf, foresee } from './moves';
import { describeMove, soundMove } from './narrate';
import { piecesOf, stackFrom, type Piece } from './pieces';
import { voice } from '../ui/voice.svelte';

/**
 * What the player asked for. It names a card, never a place, and becomes a move only when its turn
 * comes, so that input made ahead of the house cannot hit the wrong card.
 */
export type Intent = { move: string } | { click: string } | { redo: true };

/** An answer this slow may be the repeat of a lost one, with the clock as it was then. */
const SLOW_MS = 1_000;
const SHAKE_MS = 400;

function moveFor(intent: Intent, view: View): string | null | undefined {
  if ('move' in intent) return intent.move;
  if ('redo' in intent) return view.redo;
  return view.game === 'vegas' ? view.clicks[intent.click] : intent.click;
}

const isOver = ({ status }: View) => status === 'won' || status === 'lost';

/** Carries the id of a game that another tab has just changed. */
const tabs = new BroadcastChannel('jackpeak.games');

export class Session<V extends View = View> {
  view: V;
  /** When the view arrived, by `performance.now()`. */
  viewedAt = $state(performance.now());
  /** The last move accepted from this tab, and the table that it was made on. */
  last: { move: string; on: Piece[] } | null = $state.raw(null);
  refused: { pieces: Piece[]; count: number } | null = $state.raw(null);
  /** Dealt a moment ago, rather than opened part way. */
  readonly fresh: boolean;
  /** Already finished when it was opened. */
  readonly old: boolean;

  #queue: Intent[] = $state.raw([]);
  /** Earlier tables, so that an undo can start moving before the house answers. */
  #past: Piece[][] = $state.raw([]);
  #pausing = $state(0);
  #resuming = $state(0);
  #turn: Promise<unknown> = Promise.resolve();
  #refusals = 0;
  /** Stands for the line being played, so that it can tell when it has been stopped. */
  #line: object | null = $state.raw(null);

  constructor(view: V, fresh: boolean) {
    this.view = $state.raw(view);
    this.fresh = fresh;
    this.old = isOver(view);
  }

  get over() {
    return isOver(this.view);
  }

  get paused() {
    return !this.over && (this.view.status === 'paused' || this.#pausing > 0);
  }

  /** Still paused, but the house has been asked to go on. */
  get resuming() {
    return this.#resuming > 0 && this.#pausing === 0;
  }

  get open() {
    return !this.over && !this.paused;
  }

  /** The page is playing a line of moves by itself. */
  get playingLine() {
    return this.#line !== null;
  }

  get idle() {
    return this.#queue.length === 0;
  }

  /** Cards that were clicked, and wait to hear where they go. */
  get waiting(): string[] {
    return this.#queue.flatMap((it) =>
      'click' in it && !moveFor(it, this.view) ? [it.click] : [],
    );
  }

  readonly #confirmed: Piece[] = $derived.by(() => piecesOf(this.view.table));

  /** The table to draw: the view, with the queue played on it as far as can be foreseen. */
  readonly pieces: Piece[] = $derived.by(() => {
    const { view } = this;
    let pieces = this.#confirmed;
    if (this.paused) return pieces.map((piece) => ({ ...piece, card: null, side: 'down' }));
    const past = [...this.#past];
    for (const [at, intent] of this.#queue.entries()) {
      const move = moveFor(intent, view);
      // The view speaks for the first intent alone. Later ones are guesses, and may spring back.
      const guessable = !('redo' in intent) && (move !== 'undo' || view.practice);
      if (!move || !(at === 0 ? view.legal.includes(move) : guessable)) continue;
      if (move !== 'undo') past.push(pieces);
      pieces = move === 'undo' ? (past.pop() ?? pieces) : foresee(pieces, move);
    }
    return pieces;
  });

  /** Queues the player's input. It takes over from any line being played. */
  play(intent: Intent) {
    this.stopLine();
    void this.#enqueue(intent);
  }

  /**
   * Plays moves at a pace that can be followed: those given, or all that `moves` gives each time
   * that it is asked. False if the line was stopped or refused.
   */
  async playLine(moves: string[] | (() => Promise<string[]>), paceMs: number): Promise<boolean> {
    const line = (this.#line = {});
    const more = Array.isArray(moves) ? undefined : moves;
    const left = Array.isArray(moves) ? [...moves] : [];
    let accepted: boolean | undefined = true;
    while (accepted && this.open) {
      if (more && !left.length) left.push(...((await this.#inTurn(more)) ?? []));
      const move = left.shift();
      if (!move || this.#line !== line) break;
      const pace = new Promise((resolve) => setTimeout(resolve, paceMs));
      [accepted] = await Promise.all([this.#enqueue({ move }), pace]);
    }
    if (this.#line !== line) return false;
    this.stopLine();
    return !!accepted;
  }

  stopLine() {
    this.#line = null;
  }

  /** Shakes `pieces`, and says why if the reason is known yet. */
  refuse(pieces: Piece[], why?: string) {
    const refused = { pieces, count: ++this.#refusals };
    this.refused = refused;
    setTimeout(() => this.refused === refused && (this.refused = null), SHAKE_MS);
    play('spring');
    if (why) voice.tell(why);
  }

  /** Resolves once everything asked so far has been answered. */
  settled = () => this.#inTurn(() => Promise.resolve());
  sync = () => this.#inTurn(() => this.#fetch());
  end = () => this.#order(api.end);

  async resume() {
    this.#resuming++;
    await this.#order(api.resume);
    this.#resuming--;
  }

  async pause() {
    this.#pausing++;
    await this.#order(api.pause);
    this.#pausing--;
  }

  /** For a page that is closing, and will not be there when a queued request's turn comes. */
  pauseOutOfTurn() {
    api.pause(this.view.id).catch(() => undefined);
  }

  /** Keeps in step with other tabs. Call the returned function on leaving the table. */
  attend(): () => void {
    const heard = ({ data }: MessageEvent) => data === this.view.id && void this.sync();
    tabs.addEventListener('message', heard);
    return () => {
      this.stopLine();
      tabs.removeEventListener('message', heard);
    };
  }

  /** Requests go one at a time, so the house hears them in the player's order. */
  #inTurn<T>(task: () => Promise<T>): Promise<T | undefined> {
    const done = this.#turn.then(task).catch((error: unknown) => {
      this.#queue = [];
      voice.tell(reason(error));
      return undefined;
    });
    this.#turn = done;
    return done;
  }

  #order(send: (id: string) => Promise<View>) {
    this.stopLine();
    return this.#inTurn(async () => {
      if (this.over) return;
      try {
        this.#adopt(await send(this.view.id));
        tabs.postMessage(this.view.id);
      } catch (error) {
        if (!refusedAs(error, 'game_over')) throw error;
        await this.#fetch();
      }
    });
  }

  #adopt(view: View) {
    // A game never changes its kind.
    this.view = view as V;
    this.viewedAt = performance.now();
    if (view.status !== 'playing') this.#queue = [];
  }

  async #fetch() {
    const view = await api.game(this.view.id);
    if (view.step !== this.view.step) {
      // Whatever is queued was meant for a table that has since changed elsewhere.
      [this.#queue, this.#past, this.last] = [[], [], null];
    }
    this.#adopt(view);
  }

  async #enqueue(intent: Intent): Promise<boolean | undefined> {
    if (!this.open) return false;
    const move = moveFor(intent, this.view);
    if (move && (!this.idle || this.view.legal.includes(move)))
      soundMove(this.view, this.pieces, move);
    voice.hush();
    this.#queue = [...this.#queue, intent];
    return this.#inTurn(() => this.#send(intent));
  }

  async #send(intent: Intent): Promise<boolean> {
    if (this.#queue[0] !== intent) return false;
    const { view } = this;
    const move = moveFor(intent, view);
    if (!move || !view.legal.includes(move)) {
      this.#queue = this.#queue.slice(1);
      this.#explain(intent, move);
      return false;
    }
    // Starting a request takes time, and the card's first frame comes before it.
    await new Promise((resolve) => setTimeout(resolve));
    const sentAt = performance.now();
    try {
      this.#accept(move, await api.move(view.id, view.step, move));
    } catch (error) {
      if (!refusedAs(error, 'stale_step', 'paused', 'game_over')) throw error;
      this.#queue = [];
      await this.#fetch();
      if (this.open) voice.tell('This game was played on elsewhere. The table is up to date now.');
      return false;
    }
    if (performance.now() - sentAt > SLOW_MS) await this.#fetch();
    return true;
  }

  #accept(move: string, view: View) {
    const on = this.#confirmed;
    if (!this.paused) voice.announce(describeMove(this.view, view, move));
    this.#past = move === 'undo' ? this.#past.slice(0, -1) : [...this.#past, on];
    this.#queue = this.#queue.slice(1);
    this.last = { move, on };
    this.#adopt(view);
    tabs.postMessage(view.id);
  }

  #explain(intent: Intent, move: string | null | undefined) {
    const card = 'click' in intent ? intent.click : cardOf(move ?? '');
    const stack = card ? stackFrom(this.pieces, card) : [];
    if (!move) {
      this.refuse(
        stack,
        card ? `The ${cardName(card)} has nowhere to go.` : 'There is nothing to redo.',
      );
      return;
    }
    this.refuse(stack);
    // Only the house knows the rules. Tied to this step the move stays illegal, so asking is safe.
    api.move(this.view.id, this.view.step, move).catch((error: unknown) => {
      if (refusedAs(error, 'illegal_move')) voice.tell(reason(error));
      else void this.sync();
    });
  }
}
