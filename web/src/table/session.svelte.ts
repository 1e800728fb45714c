// One game as this tab knows it: the house's last view, and the player's input on its way there.
import { api, connection, refusedAs, sleep, type View } from '../api';
import { me } from '../state/me.svelte';
import { settings } from '../state/settings.svelte';
import { reason, t } from '../text';
import { voice } from '../ui/voice.svelte';
import { Clock } from './clock.svelte';
import { asksFor, marksUnawares, mayShowCard, moveFor, playedOut, stepsOf } from './intents';
import type { DueTurn, Intent } from './intents';
import type { Kind } from './kind';
import { describeMove, soundMove } from './narrate';
import { type Piece } from './pieces';
import { Playable } from './playable.svelte';
import { Turns } from './turns';

/** An answer this slow may be the repeat of a lost one, with the clock as it was then. */
const SLOW_MS = 1_000;
const ATTEND_MS = 1_000;
const SHAKE_MS = 400;

const isOver = ({ status }: View) => status === 'won' || status === 'lost';
const samePlace = (a: View, b: View) => a.step === b.step && a.status === b.status;

/** Carries the id of a game that a session has found changed. */
const CHANNEL = 'jackpeak.games';

export class Session<V extends View = View> extends Playable {
  view: V;
  readonly clock = new Clock();
  /** The last move accepted from this tab, and the table that it was made on. */
  last: { move: string; on: Piece[] } | null = $state.raw(null);
  /** The last move was made elsewhere. */
  following = $state(false);
  /** An undo was held back, because it would mark the game. Its screen is to ask the player. */
  undoInQuestion = $state(false);
  /** The coach or the solver has answered, which the view tells only after the next move. */
  advised = $state(false);
  /** Already finished when it was opened. */
  readonly old: boolean;
  /** Set by a screen whose cards turn by themselves. */
  dueTurn: DueTurn | undefined;

  #queue: Intent[] = $state.raw([]);
  /** Earlier tables, so that an undo can start moving before the house answers. */
  #past: Piece[][] = $state.raw([]);
  /** On the device: moves that were on show at this step, when failing storage paused the countdown. */
  #owed: { step: number; intents: Intent[] } | undefined;
  #resuming = $state(0);
  #ending = $state(false);
  #seated = false;
  #attending = false;
  #tabs: BroadcastChannel | undefined;
  /** Stands for the line being played, so that it can tell when it has been stopped. */
  #line: { silent: boolean } | null = $state.raw(null);
  readonly #turns = new Turns((error) => {
    this.#queue = [];
    voice.tell(reason(error));
  });

  constructor(kind: Kind, view: V, fresh: boolean) {
    super(kind, fresh);
    this.view = $state.raw(view);
    this.clock.set(view);
    this.old = isOver(view);
  }

  get over() {
    return isOver(this.view);
  }

  get paused() {
    return !this.over && (this.view.status === 'paused' || this.clock.held);
  }

  /** Still paused, but the house has been asked to go on. */
  get resuming() {
    return this.#resuming > 0 && !this.clock.held;
  }

  /** The player has confirmed its end, which is on its way. */
  get ending() {
    return this.#ending;
  }

  /** It takes the player's input. */
  get open() {
    return !this.over && !this.paused && !this.#ending;
  }

  /** The player is at this table. */
  get seated() {
    return this.#seated;
  }

  /** It has had help that counts: in a real game, its marathon or a daily deal, not in other practice. */
  get helped() {
    const { assisted, daily, marathon, practice } = this.view;
    return (
      assisted || !!daily?.hinted || !!marathon?.helped || (this.advised && (!practice || !!daily))
    );
  }

  /** The countdown's whole length, if there is one. */
  get limitMs() {
    return this.kind.limitMs?.(this.view) ?? null;
  }

  override get drawCost() {
    return this.kind.drawCost?.(this.view);
  }

  /** The page is playing a line of moves by itself. */
  get playingLine() {
    return this.#line !== null;
  }

  get idle() {
    return this.#queue.length === 0;
  }

  override get waiting(): string[] {
    return this.#queue.flatMap((it) => ('click' in it && !moveFor(it, this) ? [it.click] : []));
  }

  readonly #confirmed: Piece[] = $derived.by(() => this.kind.pieces(this.view.table));

  /** The table to draw. */
  readonly pieces: Piece[] = $derived.by(() =>
    this.paused
      ? this.#confirmed.map((piece) => ({ ...piece, card: null, side: 'down' }))
      : playedOut(this.#confirmed, this.#queue, this, this.#past),
  );

  /** Queues the player's input. It takes over from any line being played. */
  play(intent: Intent) {
    if (!this.open) return;
    this.stopLine();
    if (connection.lost && this.#blind([...this.#queue, intent]))
      this.refuse([], t('table-one-waits'));
    else if (!this.idle || !this.#holdsBack(intent)) void this.#enqueue(intent);
  }

  /**
   * Plays moves at a pace that can be followed: those given, or all that `moves` gives each time
   * that it is asked. It ends early if it is stopped or refused. `spoken` says which of them a screen
   * reader is told.
   */
  async playLine(
    moves: string[] | ((signal: AbortSignal) => Promise<string[]>),
    paceMs: number,
    spoken: 'all' | 'last' | 'none' = 'all',
  ) {
    const line = (this.#line = { silent: spoken !== 'all' });
    const more = Array.isArray(moves) ? undefined : moves;
    const left = Array.isArray(moves) ? [...moves] : [];
    while (this.open && this.#line === line) {
      if (more && !left.length) left.push(...((await this.#turns.take(more)) ?? []));
      const move = left.shift();
      if (spoken === 'last') line.silent = left.length > 0;
      if (!move || this.#line !== line || !(await this.#playPaced(move, paceMs))) break;
    }
    if (this.#line === line) this.stopLine();
  }

  stopLine() {
    this.#line = null;
  }

  /**
   * Plays `line` and ends the game. No input, outage or change of screen stops it: only a move
   * made elsewhere, or the house's refusal. True if the game is over.
   */
  async end(line: string[] = [], paceMs = 0): Promise<boolean> {
    if (this.#ending) return false;
    this.stopLine();
    this.#ending = true;
    const { step } = this.view;
    let whole = true;
    for (const [at, move] of line.entries()) {
      if (this.view.step !== step + at) voice.tell(t('table-played-elsewhere'));
      whole = this.view.step === step + at && (await this.#playPaced(move, paceMs));
      if (!whole) break;
    }
    if (whole) await this.#turns.insist(this.#order(api.end));
    this.#ending = false;
    me.checkEverywhere();
    return this.over;
  }

  override refuse(pieces: Piece[], why?: string) {
    super.refuse(pieces, why);
    const { refused } = this;
    setTimeout(() => this.refused === refused && (this.refused = null), SHAKE_MS);
  }

  /** Resolves once everything asked so far has been answered. */
  settled = () => this.#turns.insist(() => Promise.resolve());
  sync = () => this.#turns.take((signal) => this.#fetch(signal));

  /** Out of touch it does nothing, or the clock would start at a moment that nobody chose. */
  async resume() {
    if (connection.lost) return;
    this.#resuming++;
    await this.#turns.take(this.#order(api.resume));
    this.#resuming--;
    if (this.open) this.#payOwed();
  }

  /** With `elapsedMs`, as of that time rather than now. */
  async pause(elapsedMs?: number) {
    this.stopLine();
    const release = this.clock.hold(elapsedMs);
    await this.#turns.take(this.#order((id, signal) => api.pause(id, elapsedMs, { signal })));
    release();
  }

  /** For a page that is closing, and will not be there when a queued request's turn comes. */
  pauseOutOfTurn() {
    const elapsedMs = connection.lost ? this.clock.heardMs : undefined;
    api.pause(this.view.id, elapsedMs, { once: true }).catch(() => undefined);
  }

  /** Keeps in step with the house and with other tabs. Call the returned function on leaving. */
  sit(): () => void {
    const tabs = (this.#tabs = new BroadcastChannel(CHANNEL));
    tabs.onmessage = ({ data }) => this.#seated && data === this.view.id && void this.sync();
    const deafen = connection.listen((lost) => {
      if (lost) this.#lostTouch();
      else if (this.#seated) void this.sync();
    });
    const attendance = setInterval(() => this.#attend(), ATTEND_MS);
    this.#seated = true;
    if (connection.lost) this.#lostTouch();
    else void this.#attend();

    return async () => {
      this.#seated = false;
      clearInterval(attendance);
      this.stopLine();
      if (connection.lost) this.#lostTouch();
      // What was asked before leaving is still answered for.
      do await sleep(ATTEND_MS);
      while (this.#ending || this.#turns.busy);
      deafen();
      if (this.#tabs === tabs) this.#tabs = undefined;
      tabs.close();
    };
  }

  /** Only at the head of the queue is it known what an undo takes back. */
  #holdsBack(intent: Intent): boolean {
    if (this.advised || !settings.askBeforeMarking || !marksUnawares(intent, this)) return false;
    [this.#queue, this.undoInQuestion] = [[], true];
    return true;
  }

  /** The first of `intents` that would bury or pass over a card that the player has not seen. */
  #blind(intents: Intent[]): Intent | undefined {
    return intents.filter((intent) => mayShowCard(intent, this))[1];
  }

  /** As much of the queue as is still worth making after an outage. */
  #keepable(): Intent[] {
    const [, ...blind] = this.#queue.filter((intent) => mayShowCard(intent, this));
    // The device keeps each card that was seen to move. Taps on a stock that did not turn are no moves.
    const cut = connection.onDevice
      ? blind.find((intent) => 'redo' in intent || moveFor(intent, this) === 'draw')
      : blind[0];
    return cut ? this.#queue.slice(0, this.#queue.indexOf(cut)) : this.#queue;
  }

  #owe(step: number, intents: Intent[]) {
    if (connection.onDevice && intents.length) this.#owed = { step, intents };
  }

  #payOwed() {
    if (!this.#owed) return;
    const { step, intents } = this.#owed;
    this.#owed = undefined;
    // The first may have been stored unheard. Any more were played elsewhere.
    const made = this.view.step - step;
    if (made <= 1) for (const intent of intents.slice(made)) void this.#enqueue(intent);
  }

  #lostTouch() {
    if (this.over) return;
    const counting =
      this.limitMs !== null &&
      (this.view.status === 'playing' || this.#resuming > 0 || this.clock.held);
    const kept = this.#keepable();
    if (counting || (!this.#seated && !this.#ending && !connection.onDevice)) {
      this.#turns.giveUp();
      this.#owe(this.view.step, kept);
      this.#queue = [];
      // A move that was on its way may have arrived.
      void (counting ? this.pause(this.clock.heardMs) : this.sync());
    } else if (kept !== this.#queue) {
      this.#queue = kept;
      voice.tell(t('table-one-waits'));
    }
  }

  /** Tells the house that its countdown is on show. It goes out of turn, so no move holds it up. */
  async #attend() {
    if (this.limitMs === null || !this.clock.running || this.#attending || document.hidden) return;
    const [known, askedMs] = [this.view, this.clock.read()];
    this.#attending = true;
    const view = await api.attend(known.id, this.#turns.signal).catch(() => undefined);
    this.#attending = false;
    if (!view || this.view !== known || !this.clock.running) return;
    if (samePlace(view, known)) this.clock.correct(view, askedMs);
    else if (this.idle) void this.sync();
  }

  #order(send: (id: string, signal: AbortSignal) => Promise<View>) {
    return async (signal: AbortSignal) => {
      if (this.over) return;
      this.#adoptAny(await send(this.view.id, signal));
    };
  }

  async #fetch(signal: AbortSignal) {
    this.#adoptAny(await api.game(this.view.id, signal));
  }

  /** Takes a view that may have been played on elsewhere. */
  #adoptAny(view: View) {
    if (view.step !== this.view.step) {
      // Whatever is queued was meant for a table that has since changed.
      [this.#queue, this.#past, this.last, this.following] = [[], [], null, true];
      this.stopLine();
    }
    this.#adopt(view);
  }

  #adopt(view: View) {
    if (!samePlace(view, this.view)) this.#tabs?.postMessage(view.id);
    // A game never changes its kind.
    this.view = view as V;
    this.clock.set(view);
    if (view.status !== 'playing') this.#queue = [];
  }

  async #playPaced(move: string, paceMs: number): Promise<boolean> {
    if (this.over || this.paused) return false;
    const [accepted] = await Promise.all([this.#enqueue({ move, exact: true }), sleep(paceMs)]);
    return !!accepted;
  }

  #enqueue(intent: Intent): Promise<boolean | undefined> {
    const move = moveFor(intent, this);
    if (move && (!this.idle || this.view.legal.includes(move))) soundMove(this, move);
    voice.hush();
    this.#queue = [...this.#queue, intent];
    return this.#turns.take((signal) => this.#send(intent, signal));
  }

  async #send(intent: Intent, signal: AbortSignal): Promise<boolean> {
    if (this.#queue[0] !== intent || this.#holdsBack(intent)) return false;
    const steps = stepsOf(intent, this, this.dueTurn);
    this.#queue = [...steps, ...this.#queue.slice(1)];
    const from = this.view;
    for (const step of steps) {
      // The undos of one press are told as one.
      const told = !asksFor(step, 'undo') ? this.view : step === steps.at(-1) ? from : undefined;
      if (this.#queue[0] === step && (await this.#sendStep(step, told, signal))) continue;
      this.#queue = this.#queue.filter((it) => !steps.includes(it));
      return false;
    }
    return true;
  }

  /** A screen reader is told what has changed since the view `told`, if there is one. */
  async #sendStep(intent: Intent, told: View | undefined, signal: AbortSignal): Promise<boolean> {
    const { view } = this;
    const move = moveFor(intent, this);
    if (!move || !view.legal.includes(move)) {
      this.#queue = this.#queue.slice(1);
      this.#explain(intent, move);
      return false;
    }
    // Starting a request takes time, and the card's first frame comes before it.
    await sleep(0);
    const sentAt = performance.now();
    try {
      this.#accept(move, await api.move(view.id, view.step, move, { signal }), told);
    } catch (error) {
      if (!refusedAs(error, 'stale_step', 'paused', 'game_over')) throw error;
      const kept = this.#keepable();
      this.#queue = [];
      await this.#fetch(signal);
      if (this.paused && this.view.interrupted) this.#owe(view.step, kept);
      if (!this.over && !this.paused) voice.tell(t('table-played-elsewhere'));
      return false;
    }
    if (performance.now() - sentAt > SLOW_MS) await this.#fetch(signal);
    return true;
  }

  #accept(move: string, view: View, told: View | undefined) {
    const on = this.#confirmed;
    if (told && !this.paused && !this.#line?.silent)
      voice.announce(describeMove(this.kind, told, view, move));
    this.#past = move === 'undo' ? this.#past.slice(0, -1) : [...this.#past, on];
    this.#queue = this.#queue.slice(1);
    [this.last, this.following] = [{ move, on }, false];
    this.#adopt(view);
  }

  #explain(intent: Intent, move: string | null | undefined) {
    this.refuseIntent(intent, move);
    if (!move || connection.lost) return;
    // Only the house knows the rules. Tied to this step the move stays illegal, so asking is safe.
    api.move(this.view.id, this.view.step, move, { once: true }).catch((error: unknown) => {
      if (refusedAs(error, 'illegal_move')) voice.tell(reason(error));
      else void this.sync();
    });
  }
}
