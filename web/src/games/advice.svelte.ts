// What the coach has to say of the table. Each answer holds for one step of one game.
import { api, type Hint } from '../api';
import type { Session } from '../table/session.svelte';
import { voice } from '../ui/voice.svelte';
import { moveName } from '../table/words';
import { reason } from '../text';

type Seated = () => Session | undefined;

/** A quick player's every move should not start a search. */
const PAUSE_MS = 160;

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

  constructor(seated: Seated, ask: (id: string, signal: AbortSignal) => Promise<T>) {
    super(seated);
    $effect(() => {
      const session = seated();
      if (!session?.open || !session.idle || session.playingLine || this.current) return;
      const stale = new AbortController();
      const timer = setTimeout(async () => {
        const answer = await ask(session.view.id, stale.signal).catch(() => undefined);
        if (stale.signal.aborted) return;
        this.failed = !answer;
        if (answer?.step === session.view.step) this.heard = { session, answer };
        else if (answer) void session.sync();
      }, PAUSE_MS);
      return () => {
        clearTimeout(timer);
        stale.abort();
      };
    });
  }
}

export class Hints extends Advice<Hint> {
  thinking = $state(false);

  ask = async () => {
    const session = this.seated();
    if (!session?.open || this.thinking) return;
    this.thinking = true;
    try {
      await session.settled();
      const answer = await api.hint(session.view.id);
      if (answer.step !== session.view.step) await session.sync();
      this.heard = { session, answer };
      voice.hush();
      if (!this.current) return;
      const move = answer.move ? moveName(session.pieces, answer.move) : 'stop here';
      voice.announce(`Hint: ${move}. ${answer.reason} ${expectation(answer)}.`);
    } catch (error) {
      voice.tell(reason(error));
    } finally {
      this.thinking = false;
    }
  };
}

export const expectation = ({ expects }: Hint) => `From here: ${expects}`;
