// A player has one practice game, and one attempt at each daily, so dealing another ends it. Screens
// deal through here, which asks first.
import { api, type View } from '../api';
import { tidyDeal } from '../dialogs/fairness/verify';
import { me } from '../state/me.svelte';
import { rememberRetry } from '../state/retry';
import { navigate, route } from '../state/router.svelte';
import { dealGame, type GameRequest, type How } from './deal';

export type PracticeRequest = GameRequest & { practice: NonNullable<GameRequest['practice']> };
/** Unless `clockChosen`, the open game's own clock will do. */
export type PracticeHow = How & { clockChosen?: boolean };
type Answer = 'resume' | 'deal' | 'neither';

interface Question {
  /** What the request changes: the deal, only its clock, or the deal of a game that counts. */
  change: 'other-deal' | 'clock' | 'counted';
  begun: View;
  request: GameRequest;
  answer: (answer: Answer) => void;
}

class Asking {
  /** What `BegunDialog` is to ask. */
  question: Question | undefined = $state.raw();

  ask(about: Omit<Question, 'answer'>): Promise<Answer> {
    this.question?.answer('neither');
    return new Promise((resolve) => {
      const answer = (given: Answer) => {
        this.question = undefined;
        resolve(given);
      };
      this.question = { ...about, answer };
    });
  }
}

export const asking = new Asking();

function sameDeal({ game, passes, daily, practice: begun }: View, wanted: PracticeRequest) {
  const { practice } = wanted;
  if (game !== wanted.game || passes !== (wanted.passes ?? null)) return false;
  if ('daily' in practice) return practice.daily === daily?.date;
  // A retry has the deal's cards, but not from the start.
  if (!begun || begun.source === 'retry') return false;
  if ('number' in practice) return String(practice.number) === String(begun.number);
  return 'deal' in practice && tidyDeal(practice.deal) === begun.deal;
}

/** What to do about `request` while `begun` is open: an answer, or the change to ask about. */
export function weigh(begun: View, request: PracticeRequest, clockChosen: boolean) {
  const same = sameDeal(begun, request);
  const seconds = 'seconds' in begun ? begun.seconds : null;
  if (same && (!clockChosen || seconds === (request.seconds ?? null))) return 'resume';
  // With no move made there is nothing to lose, but for a daily's first attempt.
  if (begun.step === 0 && begun.daily?.attempt !== 'clean') return 'deal';
  return same ? 'clock' : 'other-deal';
}

/** The date of the daily that a request is for, if it is for one. */
async function dayOf({ practice }: PracticeRequest) {
  if ('retry' in practice) return (await api.game(practice.retry.id)).daily?.date;
  return 'daily' in practice ? practice.daily : undefined;
}

/** The open game that `request` would end. Another tab may have dealt it, so the server is asked. */
async function inTheWayOf(request: PracticeRequest): Promise<View | undefined> {
  const [date] = await Promise.all([dayOf(request), me.refresh()]);
  const id = (date === undefined ? me.practising : me.daily(request.game, date))?.id;
  const view = id ? await api.game(id) : undefined;
  return view?.ending ? undefined : view;
}

/** Goes to the practice game that `request` names: the open one if it is the same, else a new one. */
export async function dealPractice(request: PracticeRequest, how: PracticeHow) {
  const from = route.path;
  const begun = await inTheWayOf(request);
  // Nobody is to be asked to end a game for a link that was cut off, or a number that is none.
  const isTyped = 'deal' in request.practice || 'number' in request.practice;
  if (begun && isTyped) await api.checkDeal(request);
  if (route.path !== from) return;
  if (begun) {
    const weighed = weigh(begun, request, !!how.clockChosen);
    const answer =
      weighed === 'clock' || weighed === 'other-deal'
        ? await asking.ask({ change: weighed, begun, request })
        : weighed;
    if (answer === 'resume') navigate(`/games/${begun.id}`, how);
    if (answer !== 'deal') return;
  }
  const view = await dealGame(request, how);
  if (view?.practice && 'retry' in request.practice)
    rememberRetry(view.practice.deal, request.practice.retry);
  return view;
}
