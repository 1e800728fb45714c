// A review in words. The solver and coach have judged already; nothing here judges again.
import type { Frame, Review, Slip } from '../../api';
import { cardOf, destination } from '../../table/moves';
import { piecesOf } from '../../table/pieces';
import { moveName } from '../../table/words';
import { paragraph, t } from '../../text';
import type { IconName } from '../../ui/icons';

export const JUDGEMENTS: Record<
  Slip['judgement'],
  { name: string; icon: IconName; colour: string; why: string }
> = {
  mistake: {
    name: t('slip-mistake'),
    icon: 'alert',
    colour: 'var(--bad)',
    why: t('slip-mistake-why'),
  },
  bad_luck: {
    name: t('slip-bad-luck'),
    icon: 'luck',
    colour: 'var(--luck)',
    why: t('slip-bad-luck-why'),
  },
  out_of_time: {
    name: t('slip-out-of-time'),
    icon: 'clock',
    colour: 'var(--gold)',
    why: t('slip-out-of-time-why'),
  },
  unknown: {
    name: t('slip-unknown'),
    icon: 'unknown',
    colour: 'var(--ink-soft)',
    why: t('slip-unknown-why'),
  },
};

/** A move that is yet to be made on `frame`. Null is stopping there. */
export function moveText(frame: Frame, move: string | null): string {
  if (move === 'draw' && frame.table.stock) return t('slip-draw');
  return move ? moveName(piecesOf(frame.table), move) : t('slip-stop');
}

/** Where a line of several moves is heading: its last is the point of it. */
export function sequelText([, ...rest]: string[]): string | undefined {
  const [move, moves] = [rest.at(-1), rest.length];
  if (!move) return undefined;
  // The table is no longer the one shown, so the move's text is all that there is to go by.
  const [card, pile] = [cardOf(move), destination(move)];
  if (move === 'draw') return t('slip-then-draw', { moves });
  if (!card) return t('slip-then-turn', { moves, pile: move.replace('flip-', '') });
  return pile === 'waste'
    ? t('slip-then-take', { moves, card })
    : t('slip-then-move', { moves, card, pile });
}

/** What lost something: a move, the clock, or stopping too soon. */
export function slipKind({ move, judgement }: Slip) {
  if (move) return 'move';
  return judgement === 'out_of_time' ? 'clock' : 'stop';
}

/** Whether a game taken up after `at` moves has anything in it. At the end, only the solver can say so. */
export function canGoOn({ frames }: Review, at: number): boolean {
  const frame = frames[at];
  return !!frame && (at < frames.length - 1 || frame.best > frame.cards);
}

function lossText(turn: Slip | undefined): string {
  if (!turn?.lost_win) return t('verdict-lost-somewhere');
  const { after, judgement } = turn;
  if (turn.move) return t('verdict-lost-by-move', { move: after + 1, judgement });
  return judgement === 'out_of_time' ? t('verdict-lost-by-clock') : t('verdict-lost-by-stopping');
}

export function verdict({
  frames,
  slips,
  turning_point,
  all_cards: all,
}: Review): [headline: string, detail: string] {
  const [deal, scored] = [frames[0], frames.at(-1)?.cards ?? 0];
  if (!deal || scored === all)
    return [t('verdict-won'), t('verdict-won-detail', { all, moves: frames.length - 1 })];

  const { best, exact } = deal;
  const yours = t('verdict-scored', { scored, all });
  if (best === all) {
    const turn = turning_point === null ? undefined : slips[turning_point];
    return [t('verdict-winnable'), paragraph(lossText(turn), yours)];
  }
  if (!exact)
    return [t('verdict-unknown'), paragraph(yours, t('verdict-unknown-detail', { best }))];
  if (scored === best) return [t('verdict-best'), paragraph(yours, t('verdict-best-detail'))];
  return [t('verdict-unwinnable'), paragraph(yours, t('verdict-unwinnable-detail', { best }))];
}
