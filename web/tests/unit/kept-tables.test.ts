import { beforeEach, expect, test } from 'vitest';
import { answered } from '../../src/screens/setup/answers';
import { describe } from '../../src/screens/setup/entry';
import { firstStep, keepTable, keptSteps, type Step } from '../../src/screens/setup/kept';
import { Steps } from '../../src/screens/setup/steps.svelte';
import released from '../support/released-tables.json';

const KEY = 'jackpeak.tables.v1';

const sheetAt = (step: Step | undefined) =>
  step && 'sheet' in step ? step.sheet : expect.unreachable();

function halfMade() {
  const steps = new Steps('vegas');
  steps.add({ ...steps.last, sheet: answered(sheetAt(steps.last), { card: '8S' }) });
  return steps;
}

beforeEach(() => localStorage.clear());

test.each(['klondike3', 'tripeaks'] as const)(
  'a half-made %s of the first release opens whole',
  (game) => {
    localStorage.setItem(KEY, released.stored);
    expect(describe(sheetAt(new Steps(game).last).entry)).toEqual(released.described[game]);
  },
);

test('a game that the first release was following keeps every step, and leaves the other games alone', () => {
  localStorage.setItem(KEY, released.stored);
  const texts: string[] = JSON.parse(released.stored).vegas.steps;
  new Steps('vegas').newTable();
  expect(keptSteps('vegas').slice(0, -1)).toMatchObject(texts.map((table) => ({ table })));
  expect(describe(sheetAt(keptSteps('tripeaks')[0]).entry)).toEqual(released.described.tripeaks);
});

test.each([
  ['New table', (steps: Steps) => steps.newTable()],
  ['a paste', () => keepTable('vegas', 'a table', { passes: null, turnovers: 0 })],
])('after %s and a reload, Undo brings a half-made table back', (_, replace) => {
  const steps = halfMade();
  const { last } = steps;
  replace(steps);
  const reloaded = new Steps('vegas');
  expect(reloaded.last).not.toEqual(last);
  reloaded.back();
  expect(reloaded.last).toEqual(last);
});

test('a new table keeps the rules and the goal, and starts its count afresh', () => {
  const steps = new Steps('klondike3');
  const { progress } = steps.last.terms;
  const chosen = { passes: 3, goal: { code: 'win_in_moves', args: { most: 99 } } } as const;
  steps.add({ ...steps.last, terms: { ...chosen, progress: { ...progress, moves: 12 } } });
  expect(new Steps('klondike3').last.terms.progress.moves).toBe(12);
  steps.newTable();
  expect(new Steps('klondike3').last.terms).toEqual({ ...chosen, progress });
});

test.each([
  ['keeps the limit', { passes: null, turnovers: 2 }, 3],
  ['takes a limit that was chosen for it', { passes: 1, turnovers: 0 }, 1],
  ['drops a limit that it is past', { passes: null, turnovers: 3 }, null],
])('a pasted table keeps the goal, and %s', (_, pasted, passes) => {
  const steps = new Steps('klondike3');
  const { progress } = steps.last.terms;
  const goal = { code: 'win_in_moves', args: { most: 99 } } as const;
  steps.add({ ...steps.last, terms: { passes: 3, goal, progress: { ...progress, moves: 12 } } });
  keepTable('klondike3', 'a table', pasted);
  expect(new Steps('klondike3').last.terms).toEqual({ passes, goal, progress });
});

test('junk in storage is left out', () => {
  const good = firstStep('vegas');
  const { entry } = sheetAt(good);
  const junk = [
    null,
    7,
    firstStep('tripeaks'),
    { sheet: { entry: { ...entry, waste: ['1X'] }, asked: null } },
    { sheet: { entry, asked: { ask: 'pile', column: 7 } } },
  ];
  const odd = { ...good, terms: { passes: -1, goal: { code: 'make_run' }, progress: 'far' } };
  localStorage.setItem(KEY, JSON.stringify({ vegas: { steps: [...junk, odd], draft: [1] } }));
  expect(keptSteps('vegas')).toEqual([good]);
});
