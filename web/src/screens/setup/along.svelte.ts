// A game elsewhere, followed move by move. The house is asked about each table, and keeps none.
import { abandoned, api, sleep, type Game, type Solution, type TableView } from '../../api';
import { KINDS } from '../../games/kinds';
import { play } from '../../sound';
import type { Intent } from '../../table/intents';
import { isColumn, type Piece } from '../../table/pieces';
import { Playable } from '../../table/playable.svelte';
import { reason, t } from '../../text';
import { voice } from '../../ui/voice.svelte';
import { asDrawn, describe, isFaceUp, named, piecesFrom, type Place } from './draft';
import { keepTable } from './kept';

export class Along extends Playable {
  now: TableView;
  /** The solver's answer. It lasts for as long as its line is followed. */
  solution: Solution | undefined = $state.raw();
  /** The table's text after each thing that the player did, the latest last. */
  steps: string[];

  /** Input waits its turn, so that none is lost or meant for a table that has gone. */
  #queue = Promise.resolve();
  #queued = $state(0);
  #changes = $state(0);
  /** The moves being played in a row. Any other input stops them. */
  #line: string[] | null = $state.raw(null);
  readonly #game: Game;
  readonly #leaving: AbortSignal;

  constructor(game: Game, steps: string[], now: TableView, leaving: AbortSignal) {
    super(KINDS[game]);
    this.flourish = now.won;
    this.#game = game;
    this.steps = $state.raw(steps);
    this.now = $state.raw(now);
    this.#leaving = leaving;
  }

  /** With every card that has a name, face down or not. */
  readonly known: Piece[] = $derived.by(() => piecesFrom(this.now.table));
  readonly pieces: Piece[] = $derived.by(() => asDrawn(this.known));

  /** The card that has turned up, and waits for its name. */
  readonly asked: Place | undefined = $derived.by(() => {
    const [first] = this.now.unnamed;
    if (!first) return;
    const { pile, index } = first;
    if (!isColumn(pile)) return { pile: pile === 'peaks' ? pile : 'waste', index };
    const down = this.known.filter((it) => it.pile === pile && !isFaceUp(it)).length;
    return { pile, index: down + index };
  });

  get view() {
    return { legal: this.now.legal, step: this.#changes };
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

  get canUndo() {
    return this.steps.length > 1;
  }

  play(intent: Intent) {
    this.#line = null;
    this.#enqueue(async () => {
      if (!this.open || 'redo' in intent) return;
      const move = 'move' in intent ? intent.move : this.now.clicks[intent.click];
      if (!move || !this.now.legal.includes(move)) this.refuseIntent(intent, move);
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

  name(card: string) {
    this.#enqueue(async () => {
      if (!this.asked) return;
      const { table } = this.now;
      const turnovers = 'turnovers' in table ? table.turnovers : 0;
      const described = describe(this.#game, named(this.known, this.asked, card), turnovers);
      this.#arrive(await api.table(this.#game, described, undefined, this.#leaving), this.steps);
      play('flip');
    });
  }

  undo = () => {
    this.#line = null;
    this.#enqueue(async () => {
      const earlier = this.steps.at(-2);
      if (!earlier) return;
      const table = await api.table(this.#game, earlier, undefined, this.#leaving);
      voice.announce(t('table-undone'));
      this.#arrive(table, this.steps.slice(0, -2));
    });
  };

  /** A card that is uncovered turns over in the same step, as it does in other apps. */
  async #make(first: string) {
    let [table, line] = [this.now, this.solution?.moves];
    for (let move: string | undefined = first; move;) {
      table = await api.table(this.#game, table.text, move, this.#leaving);
      line = line?.[0] === move ? line.slice(1) : undefined;
      move = table.legal.find((it) => it.startsWith('flip-'));
    }
    play('move');
    this.#arrive(table, this.steps, this.solution && line && { ...this.solution, moves: line });
  }

  #arrive(table: TableView, before: string[], solution?: Solution) {
    [this.now, this.solution, this.refused, this.flourish] = [table, solution, null, table.won];
    this.steps = [...before, table.text];
    this.#changes++;
    voice.hush();
    keepTable(this.#game, { steps: this.steps });
  }

  #enqueue(work: () => Promise<void>) {
    this.#queued++;
    this.#queue = this.#queue
      .then(work)
      .catch((error: unknown) => void (abandoned(error) || voice.tell(reason(error))))
      .finally(() => this.#queued--);
  }
}
