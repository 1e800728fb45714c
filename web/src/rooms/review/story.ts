// A review in words. The solver and coach have judged already; nothing here judges again.
import type { Frame, Review, Slip } from '../../api';
import { piecesOf } from '../../table/pieces';
import { moveName } from '../../table/words';
import type { IconName } from '../../ui/icons';
import { count } from '../words';

export const JUDGEMENTS: Record<
  Slip['judgement'],
  { name: string; icon: IconName; colour: string; why: string }
> = {
  mistake: {
    name: 'Mistake',
    icon: 'alert',
    colour: 'var(--bad)',
    why: 'The coach, seeing only what you saw, clearly prefers another move.',
  },
  bad_luck: {
    name: 'Bad luck',
    icon: 'luck',
    colour: 'var(--luck)',
    why: 'Nobody could have known: the cards that you had seen gave no clear reason to play otherwise.',
  },
  unknown: {
    name: 'Unknown',
    icon: 'unknown',
    colour: 'var(--ink-soft)',
    why: 'The search could not settle whether this was a mistake.',
  },
};

/** A move that is yet to be made on `frame`. Null is stopping there. */
export function moveText(frame: Frame, move: string | null): string {
  if (move === 'draw') return 'draw from the stock';
  return move ? moveName(piecesOf(frame.table), move) : 'stop here';
}

export const bestText = ({ best, exact }: Frame) =>
  exact ? count(best, 'card') : `unknown, at least ${count(best, 'card')}`;

/** "Move 12", counting from 1; or "Stopping", for a game stopped too soon. */
export const slipName = ({ after, move }: Slip) => (move ? `Move ${after + 1}` : 'Stopping');
export const slipCost = ({ lost_win, cards_lost }: Slip) =>
  lost_win ? 'lost the win' : `cost ${count(cards_lost, 'card')}`;

export function verdict({
  frames,
  slips,
  turning_point,
  all_cards,
}: Review): [headline: string, detail: string] {
  const [deal, scored] = [frames[0], frames.at(-1)?.cards ?? 0];
  if (!deal || scored === all_cards)
    return ['You won', `All ${all_cards} cards, in ${count(frames.length - 1, 'move')}.`];

  const turn = turning_point === null ? undefined : slips[turning_point];
  const yours = `You scored ${scored} of ${all_cards}.`;
  const where = turn?.move ? `at move ${turn.after + 1}` : 'when the game stopped';
  const blame =
    turn && { mistake: ', by a mistake', bad_luck: ', by bad luck', unknown: '' }[turn.judgement];
  if (deal.best === all_cards) {
    const slipped = turn?.lost_win
      ? `The win slipped away ${where}${blame}.`
      : 'Where the win went is unknown.';
    return ['This deal could be won', `${slipped} ${yours}`];
  }
  if (!deal.exact)
    return [
      'Unknown whether this deal could be won',
      `${yours} At least ${deal.best} were within reach.`,
    ];
  if (scored === deal.best)
    return [
      'Nobody could have done better',
      `${yours} This deal could not be won, even with every card in view.`,
    ];
  return [
    'This deal could not be won',
    `${yours} With every card in view, the most was ${deal.best}.`,
  ];
}
