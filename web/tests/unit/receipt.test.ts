import { beforeEach, expect, test, vi } from 'vitest';
import vectors from '../../../crates/rules/tests/vectors.json';
import {
  api,
  ApiError,
  Unreachable,
  type Problem,
  type Receipt,
  type ReceiptCheck,
} from '../../src/api';
import { checkReceipt } from '../../src/dialogs/fairness/check';
import { verify, type Finding, type Sealed } from '../../src/dialogs/fairness/verify';
import { fairness } from '../../src/state/fairness.svelte';

const [sealed, another] = vectors.shuffles as [Sealed, Sealed, ...Sealed[]];
const pledge = { commitment: sealed.commitment, clientSeed: sealed.client_seed };
const receipt = {
  ...sealed,
  id: 'a',
  game: 'vegas',
  practice: false,
  moves: ['draw'],
  cards: 0,
  bet: 260,
  paid: 0,
  jackpot_paid: 0,
} as Receipt & Sealed;

const texts = (findings: Finding[]) => findings.map(({ text }) => text);
const faults = (findings: Finding[]) => texts(findings.filter(({ state }) => state === 'failed'));
const said = (part: string, passed: boolean, code: string, args = {}) => ({
  part,
  passed,
  detail: 'English for programs',
  cause: { code, args },
});
const refusal = (code: string, cause: string) =>
  new ApiError({ code, cause: { code: cause, args: {} } } as Problem, false);

function houseFinds(pay: ReturnType<typeof said>) {
  vi.spyOn(api, 'checkReceipt').mockResolvedValue({
    checks: [
      said('shuffle', true, 'shuffle_holds'),
      said('moves', true, 'moves_hold', { cards: 0 }),
      pay,
    ],
    unchecked: [
      said('commitment', false, 'commitment_shown_first'),
      said('pay', false, 'bet_without_cards', { bet: 260 }),
    ],
  } as unknown as ReceiptCheck);
}

beforeEach(() => {
  localStorage.clear();
  fairness.remember('a', pledge);
  houseFinds(said('pay', true, 'pay_holds', { cards: 0, rate: 25, due: 0 }));
  vi.spyOn(api, 'receipt').mockResolvedValue(receipt);
});

test('the browser’s shuffle gives every worked example', () => {
  expect(vectors.shuffles.length).toBeGreaterThan(2);
  for (const example of vectors.shuffles) expect(faults(verify(example, null, []))).toEqual([]);
});

test.each([
  [{ deal: another.deal }, 'The two seeds do not shuffle to this deal.'],
  [{ server_seed: 'f'.repeat(64) }, 'The dealer’s seed does not match its commitment.'],
  [{ server_seed: 'none' }, 'The dealer’s seed is not 64 hexadecimal digits.'],
  [{ client_seed: 'other' }, 'Your seed is not the one that this browser sent.'],
  [{ commitment: 'f'.repeat(64) }, 'The commitment is not the one shown before the deal.'],
])('the browser catches %o', (change, fault) => {
  expect(faults(verify({ ...sealed, ...change }, pledge, []))).toContain(fault);
});

test('a card that was shown must be in its place', () => {
  const [first, second] = sealed.deal.split(' ');
  expect(faults(verify(sealed, pledge, [`0:${first}`]))).toEqual([]);
  expect(faults(verify(sealed, pledge, [`0:${second}`]))).toHaveLength(1);
});

test('a fair receipt says who checked what, and what nobody did', async () => {
  const report = await checkReceipt(receipt, { id: 'a', file: false });
  expect(report.verdict).toBe('passed');
  expect(report.byBrowser).toHaveLength(4);
  expect(texts(report.byHouse)).toEqual([
    'Every move is legal, and they score 0 cards.',
    'The pay is right: 0 × £0.25 is £0.00.',
  ]);
  expect(texts(report.unchecked)).toEqual([expect.stringContaining('the bet of £2.60')]);
});

test('a true deal with the wrong pay fails', async () => {
  houseFinds(said('pay', false, 'pay_differs', { paid: 500, cards: 0, rate: 25, due: 0 }));
  const { verdict, byHouse } = await checkReceipt(receipt, { id: 'a', file: false });
  expect([verdict, faults(byHouse)]).toEqual(['failed', [expect.stringContaining('£5.00 paid')]]);
});

test('the house’s word cannot save a false deal', async () => {
  const { verdict } = await checkReceipt(
    { ...receipt, deal: another.deal },
    { id: 'a', file: false },
  );
  expect(verdict).toBe('failed');
});

test.each([{ bet: 520 }, { moves: [] }, { jackpot_paid: 1 }])(
  'a file with %o differs from the record',
  async (change) => {
    const { verdict } = await checkReceipt({ ...receipt, ...change }, { id: 'a', file: true });
    expect(verdict).toBe('failed');
  },
);

test.each([new Unreachable(), refusal('invalid', 'malformed')])(
  'without the house’s replay, no deal is called fair',
  async (error) => {
    vi.spyOn(api, 'checkReceipt').mockRejectedValue(error);
    const { verdict, unchecked } = await checkReceipt(receipt, { id: 'a', file: false });
    expect([verdict, texts(unchecked)]).toEqual([
      'unknown',
      [expect.stringContaining('were not checked')],
    ]);
  },
);

test('somebody else’s receipt neither passes nor fails', async () => {
  vi.spyOn(api, 'receipt').mockRejectedValue(refusal('not_found', 'no_game'));
  expect((await checkReceipt(receipt, { id: 'b', file: true })).verdict).toBe('unknown');
});

test('a later shuffle passes only for the winnable deal that was asked for', () => {
  for (const shuffle of vectors.later_shuffles) {
    const winnable = { ...shuffle, game: 'klondike1', winnable: 'easy' };
    const asked = { commitment: shuffle.commitment, clientSeed: shuffle.client_seed };
    expect(faults(verify(winnable, { ...asked, winnable: 'easy' }, []))).toEqual([]);
    for (const other of [undefined, 'hard'])
      expect(faults(verify(winnable, { ...asked, winnable: other }, []))).toEqual([
        'This is not the kind of deal that you asked for.',
      ]);
  }
  const [, later] = vectors.later_shuffles as [Sealed, Sealed];
  for (const claim of [{ game: 'klondike1' }, { game: 'vegas', winnable: 'easy' }])
    expect(faults(verify({ ...later, ...claim }, null, []))).toEqual([
      'The two seeds do not shuffle to this deal.',
    ]);
});
