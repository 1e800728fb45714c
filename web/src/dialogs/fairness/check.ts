// The one check of a receipt. The browser checks the deal without trusting the house. The moves and
// the pay need the rules, which only the house has, so those findings are kept apart as its word.
import { api, ApiError, type CauseCode, type Receipt } from '../../api';
import { fairness } from '../../state/fairness.svelte';
import { causeText, paragraph, reason, t } from '../../text';
import { sightings } from './sightings';
import { verify, type Finding, type Sealed } from './verify';

export interface Report {
  /** `passed` needs the deal to have been witnessed here, and the house to have replayed the game. */
  verdict: Finding['state'];
  byBrowser: Finding[];
  byHouse: Finding[];
  unchecked: Finding[];
}

/** The browser has checked the other parts for itself. */
const needsRules = ({ part }: { part: string }) => part === 'moves' || part === 'pay';
const RECORDED = [
  'game',
  'passes',
  'winnable',
  'practice',
  'moves',
  'cards',
  'points',
  'bet',
  'paid',
  'jackpot_paid',
] as const;

const refusedFor = (error: unknown, cause: CauseCode) =>
  error instanceof ApiError && error.problem.cause.code === cause;
const unknown = (text: string): Finding => ({ state: 'unknown', text });
const failed = ({ state }: Finding) => state === 'failed';

/** What the house finds, and the limits of any such check. */
async function replay(receipt: Sealed, signal?: AbortSignal) {
  try {
    const { checks, unchecked } = await api.checkReceipt(receipt, signal);
    return {
      findings: checks.filter(needsRules).map(({ passed, cause }): Finding => ({
        state: passed ? 'passed' : 'failed',
        text: causeText(cause),
      })),
      limits: unchecked
        .filter((it) => needsRules(it) || it.cause.code === 'shuffle_picked')
        .map(({ cause }) => unknown(causeText(cause))),
    };
  } catch (error) {
    const unreadable = refusedFor(error, 'malformed');
    const text = unreadable
      ? t('receipt-unreadable')
      : paragraph(t('receipt-house-silent'), reason(error));
    return { findings: [unknown(text)], limits: [] };
  }
}

/** Catches what is true in itself but is not what happened, such as another bet on a game with no card up. */
async function compareWithRecord(
  receipt: Sealed,
  id: string,
  signal?: AbortSignal,
): Promise<Finding[]> {
  let record: Receipt;
  try {
    record = await api.receipt(id, signal);
  } catch (error) {
    // Somebody else's game has no record here, and the limits say what that leaves open.
    return refusedFor(error, 'no_game') ? [] : [unknown(reason(error))];
  }
  const same = RECORDED.every(
    (field) => JSON.stringify(Reflect.get(receipt, field)) === JSON.stringify(record[field]),
  );
  return [
    same
      ? { state: 'passed', text: t('receipt-as-recorded') }
      : { state: 'failed', text: t('receipt-not-as-recorded') },
  ];
}

/** `id` is the game that the receipt is meant to be for, if any. A receipt from a `file` is also held against the house's record. */
export async function checkReceipt(
  receipt: Sealed,
  { id, file }: { id: string; file: boolean },
  signal?: AbortSignal,
): Promise<Report> {
  const own = verify(receipt, fairness.pledge(id), sightings(id));
  const { findings, limits } = await replay(receipt, signal);
  const recorded = file && id ? await compareWithRecord(receipt, id, signal) : [];
  const all = [...own, ...findings, ...recorded];
  const settled = ({ state }: Finding) => state !== 'unknown';
  return {
    verdict: all.some(failed) ? 'failed' : all.every(settled) ? 'passed' : 'unknown',
    byBrowser: own.filter(settled),
    byHouse: [...findings, ...recorded].filter(settled),
    unchecked: [...all.filter((finding) => !settled(finding)), ...limits],
  };
}
