// A game elsewhere, followed move by move. The server is asked about each table, and keeps none.
import { abandoned, api, sleep, type GivenTable, type Solution, type TableView } from '../../api';
import { KINDS } from '../../games/kinds';
import { play } from '../../sound';
import type { Intent } from '../../table/intents';
import { UNKNOWN, type Piece } from '../../table/pieces';
import { Playable } from '../../table/playable.svelte';
import { reason, t } from '../../text';
import { voice } from '../../ui/voice.svelte';
import { asDrawn, piecesFrom, type Place } from './draft';
import type { Played, Terms } from './kept';
import { cardsBesides, fanOf, named, renamed, toName } from './naming';
import type { Steps } from './steps.svelte';

type Step = Played & { terms: Terms };

const withLine = (terms: Terms, line: string[]) => ({
  ...terms,
  progress: { ...terms.progress, line },
});

export class Along extends Playable {
  now: TableView;
  step: Step;
  /** The solver's answer. It lasts for as long as its line is followed. */
  solution: Solution | undefined = $state.raw();
  /** What the hint for this table begins. It goes with the move, or the advice might repeat itself. */
  lineForGoal: string[] | undefined;

  /** Input waits its turn, so that none is lost or meant for a table that has gone. */
  #queue = Promise.resolve();
  #queued = $state(0);
  #changes = $state(0);
  /** The moves being played in a row. Any other input stops them. */
  #line: string[] | null = $state.raw(null);
  /** The place that the player would name next, if they have said. */
  #chosen: Place | undefined = $state.raw();
  readonly #steps: Steps;
  readonly #leaving: AbortSignal;

  constructor(steps: Steps, step: Step, now: TableView, leaving: AbortSignal) {
    super(KINDS[steps.game]);
    this.flourish = now.won;
    this.#steps = steps;
    this.step = $state.raw(step);
    this.now = $state.raw(now);
    this.#leaving = leaving;
  }

  /** With every card that has a name, face down or not. */
  readonly known: Piece[] = $derived.by(() => piecesFrom(this.now.table));
  readonly pieces: Piece[] = $derived.by(() => asDrawn(this.known));
  /** The cards that an unknown one can be. */
  readonly unused: string[] = $derived.by(() => cardsBesides(this.known.map(({ card }) => card)));

  /** The card that has turned up, and waits for its name. */
  readonly asked: Place | undefined = $derived.by(
    () => this.#chosen ?? toName(this.now, this.step)[0],
  );

  /** The player cannot see the top of the waste, so the coach has nothing to go on. */
  get isBlind() {
    return !this.asked && this.now.table.waste.at(-1) === UNKNOWN;
  }

  get view() {
    return { legal: this.isBlind ? ['draw'] : this.now.legal, step: this.#changes };
  }

  get open() {
    return !this.asked && !this.now.won;
  }

  get idle() {
    return !this.#queued;
  }

  get playingLine() {
    return this.#line !== null;
  }

  get turnovers() {
    return ('tableau' in this.now.table && this.now.table.turnovers) || 0;
  }

  play(intent: Intent) {
    this.#line = null;
    this.#enqueue(async () => {
      if (!this.open || 'redo' in intent) return;
      const move = 'move' in intent ? intent.move : this.now.clicks[intent.click];
      if (!move || !this.view.legal.includes(move)) this.refuseIntent(intent, move);
      // An illegal move is sent too, for the server's reason.
      if (move) await this.#make(move);
    });
  }

  /** Plays moves at a pace that can be followed. It ends early if one fails or turns up a card. */
  async playLine(moves: string[], paceMs: number) {
    const line = (this.#line = [...moves]);
    for (const [at, move] of line.entries()) {
      if (at) await sleep(paceMs);
      if (this.#line !== line) return;
      const before = this.now;
      this.#enqueue(() => this.#make(move));
      await this.#queue;
      if (this.now === before || !this.open) break;
    }
    if (this.#line === line) this.#line = null;
  }

  /** Turns to another place of a draw. */
  choose(place: Place) {
    this.#enqueue(async () => void (this.#chosen = place));
  }

  name(card: string) {
    this.#enqueue(async () => {
      if (!this.asked) return;
      if (!this.unused.includes(card)) return voice.tell(t('along-used', { card }));
      this.#arrive(await this.#ask(named(this.now.table, this.asked, card)), this.step);
      play('flip');
    });
  }

  /** Leaves the card of the waste that is asked for unknown. */
  cannotSee = () =>
    this.#enqueue(async () => {
      if (this.asked?.pile !== 'waste') return;
      const unseen = [...(this.step.unseen ?? []), this.asked.index];
      this.#arrive(this.now, { ...this.step, unseen });
    });

  rename(wrong: string, right: string) {
    this.#change(() => renamed(this.now.text, wrong, right));
  }

  setTerms(terms: Terms, turnovers: number) {
    const told = ({ table }: TableView) => ('peaks' in table ? table : { ...table, turnovers });
    this.#change(() => told(this.now), terms);
  }

  undo = () => {
    this.#line = null;
    this.#enqueue(async () => {
      const earlier = this.#steps.previous;
      if (!earlier) return;
      if ('table' in earlier) this.#show(await this.#ask(earlier.table, earlier.terms), earlier);
      voice.announce(t('table-undone'));
      this.#steps.back();
    });
  };

  #ask(table: GivenTable, terms = this.step.terms, move?: string) {
    return api.table(this.#steps.game, table, move, this.#leaving, terms);
  }

  /** A change to the table that is no move. */
  #change(table: () => GivenTable, given?: Terms) {
    this.#line = null;
    this.#enqueue(async () => {
      const terms = given ?? withLine(this.step.terms, []);
      this.#arrive(await this.#ask(table(), terms), { ...this.step, terms });
    });
  }

  /** No move is made past an unknown top of the waste, so for a draw any card stands in for it. */
  async #drawBlind() {
    const [[top], [standIn]] = [fanOf(this.now.table), this.unused];
    if (!top || !standIn) return this.now;
    const drawn = await this.#ask(named(this.now.table, top, standIn), undefined, 'draw');
    const terms = { ...this.step.terms, progress: drawn.progress };
    return this.#ask(drawn.text.replace(standIn, UNKNOWN), terms);
  }

  /** A card that is uncovered turns over in the same step, as it does in other apps. */
  async #make(first: string) {
    const { now, step, solution } = this;
    let [table, line] = [now, solution?.moves];
    let terms = this.lineForGoal ? withLine(step.terms, this.lineForGoal) : step.terms;
    for (let move: string | undefined = first; move;) {
      const isBlindDraw: boolean = table === now && this.isBlind && move === 'draw';
      table = await (isBlindDraw ? this.#drawBlind() : this.#ask(table.text, terms, move));
      terms = { ...terms, progress: table.progress };
      line = line?.[0] === move ? line.slice(1) : undefined;
      move = table.legal.find((it) => it.startsWith('flip-'));
    }
    play('move');
    const drawn = first === 'draw' ? table.table.waste.length - now.table.waste.length : 0;
    this.#arrive(table, { terms, drawn: Math.max(0, drawn) });
    this.solution = solution && line && { ...solution, moves: line };
  }

  #arrive(table: TableView, step: Omit<Step, 'table'>) {
    this.#show(table, { ...step, table: table.text });
    this.#steps.add(this.step);
  }

  #show(table: TableView, step: Step) {
    [this.now, this.step, this.refused, this.flourish] = [table, step, null, table.won];
    this.solution = this.lineForGoal = this.#chosen = undefined;
    this.#changes++;
    voice.hush();
  }

  #enqueue(work: () => Promise<void>) {
    this.#queued++;
    this.#queue = this.#queue
      .then(() => (this.#leaving.aborted ? undefined : work()))
      .catch((error: unknown) => void (abandoned(error) || voice.tell(reason(error))))
      .finally(() => this.#queued--);
  }
}
