import { flushSync } from 'svelte';
import { expect, test, vi } from 'vitest';
import type { Practice, View } from '../../src/api';
import { shareLink } from '../../src/dialogs/share';
import { nextPractice } from '../../src/games/commands';
import { weigh, type PracticeRequest } from '../../src/games/practice.svelte';
import { readLink, readNumber, readQuery, withSpaces } from '../../src/screens/practice/typed';
import { rememberRetry } from '../../src/state/retry';
import { today } from '../../src/state/today';

const LINK = 'https://friend.example/practice/vegas';

test.each([
  `${LINK}?number=15.`,
  `(see ${LINK}?number=15)`,
  `“${LINK}?number=15”, she said`,
  'https://friend.example/play/#/practice/vegas?number=15!',
])('%s is deal 15', (pasted) => {
  expect(readLink(pasted)).toEqual({ game: 'vegas', practice: { number: '15' } });
});

test('cards are found in a link, or in what was cut from one', () => {
  const deal = '9D 7C AS';
  expect(readLink(`${LINK}?deal=9D+7C+AS).`)).toEqual({ game: 'vegas', practice: { deal } });
  expect(['9D+7C+AS', '9D%207C%20AS'].map(withSpaces)).toEqual([deal, deal]);
  expect(withSpaces('  F  G\n+9D+7C')).toBe('  F  G\n+9D+7C');
});

test('a link that was opened with its full stop is read without it', () => {
  expect(readQuery('vegas', '?number=15).')).toMatchObject({ practice: { number: '15' } });
});

test('a number’s digits go to the house as they were typed', () => {
  expect(readNumber('vegas', 'No. 1,5')).toMatchObject({ practice: { number: '1,5' } });
});

test('a link keeps its limit on passes', () => {
  const link = shareLink('klondike3', { number: 7, deal: '', passes: 3 });
  expect(readLink(link)).toEqual({ game: 'klondike3', passes: 3, practice: { number: '7' } });
});

test('a link is found in however long a paste', () => {
  const essay = 'word '.repeat(20_000);
  expect(readLink(essay)).toBeUndefined();
  expect(readLink(`${essay}${LINK}?number=2`)).toMatchObject({
    practice: { number: '2' },
  });
});

const DAILY = { source: 'daily', date: '2025-03-14', number: 7, deal: 'TS 2H' };
const begun = (step: number, practice: Partial<Practice> = DAILY) =>
  ({
    game: 'tripeaks',
    seconds: null,
    passes: null,
    step,
    practice,
    daily: { date: practice.date },
  }) as View;
const asking = (practice: PracticeRequest['practice'], more = {}): PracticeRequest => ({
  game: 'tripeaks',
  practice,
  ...more,
});

test('the same deal is resumed, however it is named', () => {
  for (const same of [{ daily: '2025-03-14' }, { number: '7' }, { deal: '10♠, 2h' }])
    expect(weigh(begun(3), asking(same), true)).toBe('resume');
});

test('another deal is asked about once a move has been made', () => {
  const others = [
    asking({ daily: '2025-03-13' }),
    asking({ number: '7' }, { game: 'vegas' }),
    asking({ winnable: 'easy' }),
    asking({ retry: { id: 'a', after: 2 } }),
  ];
  for (const other of others) {
    expect(weigh(begun(3), other, false)).toBe('other-deal');
    expect(weigh(begun(0), other, false)).toBe('deal');
  }
});

test('a daily’s first attempt is asked about even before its first move', () => {
  const attempt = (attempt: string) => ({ ...begun(0), daily: { attempt } }) as View;
  const other = asking({ winnable: 'easy' });
  expect(weigh(attempt('clean'), other, false)).toBe('other-deal');
  expect(weigh(attempt('repeat'), other, false)).toBe('deal');
});

test('a retried daily restarts at its retry point, or else as that daily', () => {
  const retried = (deal: string) =>
    ({ practice: { source: 'retry', deal }, daily: { date: DAILY.date }, ending: 'ended' }) as View;
  const retry = { id: 'a', after: 9 };
  rememberRetry('begun here', retry);
  expect(nextPractice(retried('begun here'))).toEqual({ retry });
  expect(nextPractice(retried('begun elsewhere'))).toEqual({ daily: DAILY.date });
});

test('a daily’s link deals that daily', () => {
  const link = shareLink('tripeaks', { ...DAILY, daily: DAILY.date });
  expect(readLink(link)).toEqual({ game: 'tripeaks', practice: { daily: DAILY.date } });
});

test('a chosen clock is used or asked about, and never ignored', () => {
  const timed = asking({ daily: '2025-03-14' }, { seconds: 60 });
  expect([0, 3].map((step) => weigh(begun(step), timed, true))).toEqual(['deal', 'clock']);
});

test('whatever shows today’s date is drawn again at midnight, and only then', () => {
  vi.useFakeTimers({ now: new Date('2025-12-31T23:59:30') });
  const shown: string[] = [];
  const stop = $effect.root(() => {
    $effect(() => void shown.push(today()));
  });
  for (let second = 0; second < 60; second++) {
    flushSync();
    vi.advanceTimersByTime(1000);
  }
  stop();
  vi.useRealTimers();
  expect(shown).toEqual(['2025-12-31', '2026-01-01']);
});
