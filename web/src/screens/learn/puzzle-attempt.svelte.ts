// A puzzle as the table sees it: one position, and one move at a time put to the coach.
import { abandoned, api, sleep, type Lesson, type Puzzle, type PuzzleAnswer } from '../../api';
import { play } from '../../sound';
import { motion } from '../../state/motion.svelte';
import { moveFor, type Intent } from '../../table/intents';
import { KINDS, piecesOf } from '../../games/kinds';
import { foresee } from '../../table/moves';
import { soundMove } from '../../table/narrate';
import { type Piece } from '../../table/pieces';
import { Playable } from '../../table/playable.svelte';
import { reason } from '../../text';
import { voice } from '../../ui/voice.svelte';

/** A card is seen to arrive before it is sent back. */
const TRAVEL_MS = 350;

/** What the coach said of a move. A null `move` asked to be shown. */
interface Tried {
  move: string | null;
  answer: PuzzleAnswer;
}

export type Stage = 'set' | 'same' | 'wrong' | 'shown' | 'best' | 'as-good';

export class PuzzleAttempt extends Playable {
  readonly puzzle: Puzzle;
  /** The position that was set. */
  readonly start: Piece[];
  tried: Tried | undefined = $state.raw();

  /** The question that is on its way. */
  #asked: Pick<Tried, 'move'> | undefined = $state.raw();
  readonly #leaving: AbortSignal;

  constructor(puzzle: Puzzle, leaving: AbortSignal) {
    super(KINDS[puzzle.view.game]);
    this.puzzle = puzzle;
    this.start = piecesOf(puzzle.view.table);
    this.#leaving = leaving;
  }

  get view() {
    return this.puzzle.view;
  }

  get stage(): Stage {
    if (!this.tried) return 'set';
    const { move, answer } = this.tried;
    if (!move) return 'shown';
    if (answer.good) return move === answer.lesson.move ? 'best' : 'as-good';
    return move === this.puzzle.played ? 'same' : 'wrong';
  }

  get solved() {
    return this.stage === 'best' || this.stage === 'as-good';
  }

  /** It names the better move, so a wrong answer does not get it. */
  get lesson(): Lesson | undefined {
    return this.solved || this.stage === 'shown' ? this.tried?.answer.lesson : undefined;
  }

  get open() {
    return !this.solved;
  }

  get idle() {
    return !this.#asked;
  }

  readonly pieces: Piece[] = $derived.by(() => {
    if (this.tried && this.solved) return piecesOf(this.tried.answer.view.table);
    const move = this.#asked?.move;
    return move && this.view.legal.includes(move)
      ? foresee(this.start, move, this.kind.stock)
      : this.start;
  });

  play(intent: Intent) {
    if (!this.open || !this.idle) return;
    const move = moveFor(intent, this);
    if (move && this.view.legal.includes(move)) soundMove(this, move);
    else this.refuseIntent(intent, move);
    // An illegal move is sent too, for the server's reason.
    if (move) void this.#ask(move);
  }

  showMe = () => this.open && this.idle && this.#ask(null);

  async #ask(move: string | null) {
    const { id, after } = this.puzzle;
    this.#asked = { move };
    voice.hush();
    try {
      const arrived = sleep(move ? motion.paced(TRAVEL_MS) : 0);
      const answer = await api.answerPuzzle(id, after, move, this.#leaving);
      if (!answer.good) await arrived;
      [this.tried, this.refused] = [{ move, answer }, null];
      if (move) play(answer.good ? 'peak' : 'spring');
    } catch (error) {
      if (!abandoned(error)) voice.tell(reason(error));
    } finally {
      this.#asked = undefined;
    }
  }
}
