import { join } from 'node:path';
import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { folderOrder } from '../../lint/folder-order.js';
import { oldestBrowsers } from '../../lint/oldest-browsers.js';

const config = {
  plugins: { own: { rules: { folderOrder, oldestBrowsers } } },
  rules: { 'own/oldestBrowsers': 'error', 'own/folderOrder': ['error', ['screens', 'ui', 'api']] },
};
const faults = (folder, code) =>
  new Linter().verify(code, config, join(process.cwd(), 'src', folder, 'a.js')).length;

test('an import may run down the folders, and in no way back up', () => {
  expect(faults('ui', "import '../api'; import './b'; import 'svelte';")).toBe(0);
  expect(faults('ui/deep', "import '../../screens/b'; import('../../screens/b');")).toBe(2);
  expect(faults('api', "export * from '../ui'; import '../App.svelte';")).toBe(2);
  expect(faults('unlisted', "import '../api';")).toBe(1);
});

test.each([
  'AbortSignal.any([])',
  'Object.groupBy([])',
  'document.startViewTransition()',
  'new CloseWatcher()',
  'requestIdleCallback()',
])('%s is too new for the oldest browsers', (code) => {
  expect(faults('ui', code)).toBe(1);
});

test('what they have, what is optional and what is our own may be used', () => {
  const code =
    'AbortSignal.timeout(1); document.startViewTransition?.(); (CloseWatcher) => CloseWatcher';
  expect(faults('ui', code)).toBe(0);
});
