import type { View } from '../api';
import { play } from '../sound';
import { t } from '../text';
import { voice } from '../ui/voice.svelte';
import type { Intent } from './intents';
import type { Kind } from './kind';
import { cardOf } from './moves';
import { stackFrom, type Piece } from './pieces';

/** What a table needs of whatever is played on it: a game's session, or a puzzle. */
export abstract class Playable {
  readonly kind: Kind;
  /** Dealt a moment ago, so the deal is shown. */
  readonly fresh: boolean;
  /** The cards are spread in the winner's ring. */
  flourish = $state(false);
  refused: { pieces: Piece[]; count: number } | null = $state.raw(null);
  #refusals = 0;

  /** It takes the player's input. */
  abstract readonly open: boolean;
  /** No move is on its way. */
  abstract readonly idle: boolean;
  abstract readonly pieces: Piece[];
  abstract readonly view: Pick<View, 'legal' | 'step'>;
  abstract play(intent: Intent): void;

  constructor(kind: Kind, fresh = false) {
    this.kind = kind;
    this.fresh = fresh;
  }

  /** Cards that were clicked, and wait to hear where they go. */
  get waiting(): string[] {
    return [];
  }

  /** The points that a draw would cost now. */
  get drawCost(): number | undefined {
    return undefined;
  }

  /** Shakes `pieces`, and says why if the reason is known yet. */
  refuse(pieces: Piece[], why?: string) {
    this.refused = { pieces, count: ++this.#refusals };
    play('spring');
    if (why) voice.tell(why);
  }

  /** Refuses an intent that makes no move, or an illegal one, whose reason only the house knows. */
  protected refuseIntent(intent: Intent, move: string | null | undefined) {
    const card = 'click' in intent ? intent.click : cardOf(move ?? '');
    const why = card ? t('table-nowhere', { card }) : t('table-nothing-to-redo');
    this.refuse(card ? stackFrom(this.pieces, card) : [], move ? undefined : why);
  }
}
