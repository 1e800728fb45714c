// A review in words. The solver and coach have judged already; nothing here judges again.
import type { Frame, Review, Slip } from '../../api';
import { piecesOf } from '../../games/kinds';
import { moveName } from '../../table/words';
import { paragraph, t } from '../../text';
import type { IconName } from '../../ui/Icon.svelte';

/** A mistake has a lesson to say why. The others have only these words. */
export const JUDGEMENTS: Record<
  Slip['judgement'],
  { name: string; icon: IconName; colour: string; why?: string }
> = {
  mistake: {
    name: t('slip-mistake'),
    icon: 'alert',
    colour: 'var(--bad)',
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

/** A move that is yet to be made on `table`. Null is stopping there. */
export function moveText(table: Frame['table'], move: string | null): string {
  if (move === 'draw' && table.stock) return t('slip-draw');
  return move ? moveName(piecesOf(table), move) : t('slip-stop');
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

export function verdictText({
  frames,
  slips,
  turning_point,
  all_cards: all,
  verdict,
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
  if (!exact) {
    const headline = verdict === 'unwinnable' ? t('verdict-unwinnable') : t('verdict-unknown');
    return [headline, paragraph(yours, t('verdict-unknown-detail', { best }))];
  }
  if (scored === best) return [t('verdict-best'), paragraph(yours, t('verdict-best-detail'))];
  return [t('verdict-unwinnable'), paragraph(yours, t('verdict-unwinnable-detail', { best }))];
}
