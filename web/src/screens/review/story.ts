// A review in words. The solver and coach have judged already; nothing here judges again.
import type { Frame, Review, Slip } from '../../api';
import { cardOf, destination } from '../../table/moves';
import { piecesOf } from '../../table/pieces';
import { moveName, pileName } from '../../table/words';
import { count } from '../../table/count';
import { cardName } from '../../text';
import type { IconName } from '../../ui/icons';

export const JUDGEMENTS: Record<
  Slip['judgement'],
  { name: string; icon: IconName; colour: string; blame: string; why: string }
> = {
  mistake: {
    name: 'Mistake',
    icon: 'alert',
    colour: 'var(--bad)',
    blame: ', by a mistake',
    why: 'The coach, seeing only what you saw, clearly prefers another move.',
  },
  bad_luck: {
    name: 'Bad luck',
    icon: 'luck',
    colour: 'var(--luck)',
    blame: ', by bad luck',
    why: 'Nobody could have known: the cards that you had seen gave no clear reason to play otherwise.',
  },
  out_of_time: {
    name: 'Out of time',
    icon: 'clock',
    colour: 'var(--gold)',
    blame: '',
    why: 'The time ran out while there was more to be had.',
  },
  unknown: {
    name: 'Unknown',
    icon: 'unknown',
    colour: 'var(--ink-soft)',
    blame: '',
    why: 'The search could not settle whether this was a mistake.',
  },
};

/** A move that is yet to be made on `frame`. Null is stopping there. */
export function moveText(frame: Frame, move: string | null): string {
  if (move === 'draw') return 'draw from the stock';
  return move ? moveName(piecesOf(frame.table), move) : 'stop here';
}

/** A move further on, when the table is no longer the one shown. */
function laterMoveText(move: string): string {
  const [card, to] = [cardOf(move), destination(move)];
  if (!card) return move.replace('flip-', 'turn the card on pile ');
  return to === 'waste' ? cardName(card) : `${cardName(card)} to ${pileName(to)}`;
}

/** Where a line of several moves is heading: its last is the point of it. */
export function sequelText([, ...rest]: string[]): string | undefined {
  const point = rest.at(-1);
  const when = rest.length > 1 ? `${rest.length} moves on` : 'Then';
  return point && `${when}: ${laterMoveText(point)}`;
}

export const bestText = ({ best, exact }: Frame) =>
  exact ? count(best, 'card') : `unknown, at least ${count(best, 'card')}`;

/** "Move 12", counting from 1; or what stopped the game too soon. */
export function slipName({ after, move, judgement }: Slip): string {
  if (move) return `Move ${after + 1}`;
  return judgement === 'out_of_time' ? 'The clock' : 'Stopping';
}

export const slipCost = ({ lost_win, cards_lost }: Slip) =>
  lost_win ? 'lost the win' : `cost ${count(cards_lost, 'card')}`;

function lossText({ after, move, judgement }: Slip): string {
  const { blame } = JUDGEMENTS[judgement];
  if (move) return `The win slipped away at move ${after + 1}${blame}.`;
  const end = judgement === 'out_of_time' ? 'the time ran out' : 'the game was ended';
  return `The win was still within reach when ${end}.`;
}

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
  if (deal.best === all_cards) {
    const slipped = turn?.lost_win ? lossText(turn) : 'Where the win went is unknown.';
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
