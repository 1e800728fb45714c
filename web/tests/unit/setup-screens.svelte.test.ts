import { flushSync, mount, unmount } from 'svelte';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { api, type Aim } from '../../src/api';
import { CARDS } from '../../src/screens/setup/cards';
import Editor from '../../src/screens/setup/Editor.svelte';
import { blank } from '../../src/screens/setup/entry';
import { firstStep, type Terms } from '../../src/screens/setup/kept';
import RulesDialog from '../../src/screens/setup/RulesDialog.svelte';
import { Steps } from '../../src/screens/setup/steps.svelte';

// The picture needs a layout, which only a browser has.
vi.mock('../../src/screens/Desk.svelte', () => ({ default: () => undefined }));

const game = 'klondike3';
const USUAL = firstStep(game).terms;
const ONE_PASS: Aim = { code: 'win_in_passes', args: { most: 1 } };

beforeEach(() => localStorage.clear());
afterEach(() => vi.restoreAllMocks());

function shown(screen: object) {
  onTestFinished(() => unmount(screen));
  flushSync();
}

test('a stock that is named to the last card leaves the pass as it was entered', () => {
  const asked = vi.spyOn(api, 'table').mockReturnValue(new Promise(() => undefined));
  const entry = { ...blank(false), waste: CARDS.slice(0, 3), stock: CARDS.slice(3, 24) };
  const props = { steps: new Steps(game), sheet: { entry, asked: null } };
  shown(mount(Editor, { target: document.body, props }));
  expect(asked.mock.lastCall?.[1]).toMatchObject({ turnovers: 0 });
});

function showRules(terms: Terms, turnovers = 0) {
  const props = { game, terms, turnovers, onterms: vi.fn(), onclose: vi.fn() } as const;
  shown(mount(RulesDialog, { target: document.body, props }));
}

test.each([USUAL.goal, ONE_PASS])('with no limit, the pass is shown for $code', (goal) => {
  showRules({ ...USUAL, goal }, 1);
  expect(document.querySelectorAll('select')[1]?.selectedOptions[0]?.text).toBe('Pass 2');
});

test('a player who has made their run already is told what to choose', () => {
  showRules({ ...USUAL, goal: { code: 'make_run', args: { least: 8 } } });
  expect(document.body.textContent).toMatch(/made it already, choose .*Win the game/);
});
