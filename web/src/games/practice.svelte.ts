// A player has one practice game, so dealing another ends it. Screens deal through here, which asks first.
import { api, refusedAs, type View } from '../api';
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

function sameDeal({ game, passes, practice: begun }: View, wanted: PracticeRequest) {
  const { practice } = wanted;
  if (game !== wanted.game || passes !== (wanted.passes ?? null)) return false;
  // A retry has the deal's cards, but not from the start.
  if (!begun || begun.source === 'retry') return false;
  if ('daily' in practice) return practice.daily === begun.date;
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

/** The open practice game. Another tab may have dealt it, so the server is asked. */
async function openPractice(): Promise<View | undefined> {
  const id = (await me.refresh()).unfinished.find(({ practice }) => practice)?.id;
  const view = id ? await api.game(id) : undefined;
  return view?.ending ? undefined : view;
}

/** Fails if the cards or the date cannot be read, as when a link was cut off. */
async function read({ game, passes, practice }: PracticeRequest) {
  try {
    if ('deal' in practice) await api.table(game, practice.deal, undefined, undefined, { passes });
    if ('daily' in practice) await api.daily(game, practice.daily);
  } catch (error) {
    if (refusedAs(error, 'invalid')) throw error;
  }
}

/** The server will refuse it, and say why, before it ends any game. */
const lacksNumber = ({ practice }: PracticeRequest) =>
  'number' in practice && !/(?!0)\p{N}/u.test(String(practice.number));

/** Goes to the practice game that `request` names: the open one if it is the same, else a new one. */
export async function dealPractice(request: PracticeRequest, how: PracticeHow) {
  const from = route.path;
  const begun = await openPractice();
  // Nobody is to be asked to end a game for a deal that cannot be had.
  if (begun) await read(request);
  if (route.path !== from) return;
  if (begun && !lacksNumber(request)) {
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
