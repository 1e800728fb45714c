// A review in words. The solver and coach have judged already; nothing here judges again.
import type { Frame, Review, Slip } from '../../api';
import { piecesOf } from '../../games/kinds';
import { moveName } from '../../table/words';
import { paragraph, t } from '../../text';
import type { IconName } from '../../ui/Icon.svelte';
import type { OtherLine } from './lines';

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

/** A move that is yet to be made on `table`. */
export function moveText(table: Frame['table'], move: string): string {
  if (move === 'draw' && table.stock) return t('slip-draw');
  return moveName(piecesOf(table), move);
}

/** What lost something: a move, the clock, or stopping too soon. */
export function slipKind({ move, judgement }: Slip) {
  if (move) return 'move';
  return judgement === 'out_of_time' ? 'clock' : 'stop';
}

export function lineText({
  whose,
  exact,
  stops,
  shared,
}: OtherLine): [headline: string, detail: string] {
  return [
    whose === 'best' && !exact ? t('coach-line-found') : t('coach-line', { whose }),
    shared < stops.length - 1 ? t('coach-line-parts', { move: shared + 1 }) : t('coach-line-same'),
  ];
}

export function verdictText({
  frames,
  all_cards: all,
  verdict,
}: Review): [headline: string, detail: string] {
  const [deal, end] = [frames[0], frames.at(-1)];
  const scored = end?.cards ?? 0;
  if (!deal || scored === all)
    return [t('verdict-won'), t('verdict-won-detail', { all, moves: end?.move_count })];

  const { best, exact } = deal;
  const yours = t('verdict-scored', { scored, all });
  if (best === all) return [t('verdict-winnable'), yours];
  if (!exact) {
    const headline = verdict === 'unwinnable' ? t('verdict-unwinnable') : t('verdict-unknown');
    return [headline, paragraph(yours, t('verdict-unknown-detail', { best }))];
  }
  if (scored === best) return [t('verdict-best'), paragraph(yours, t('verdict-best-detail'))];
  return [t('verdict-unwinnable'), paragraph(yours, t('verdict-unwinnable-detail', { best }))];
}
