import { join } from 'node:path';
import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { folderOrder } from '../../lint/folder-order.js';

const config = {
  plugins: { own: { rules: { folderOrder } } },
  rules: { 'own/folderOrder': ['error', ['screens', 'ui', 'api']] },
};
const faults = (folder, code) =>
  new Linter().verify(code, config, join(process.cwd(), 'src', folder, 'a.js')).length;

test('an import may run down the folders, and in no way back up', () => {
  expect(faults('ui', "import '../api'; import './b'; import 'svelte';")).toBe(0);
  expect(faults('ui/deep', "import '../../screens/b'; import('../../screens/b');")).toBe(2);
  expect(faults('api', "export * from '../ui'; import '../App.svelte';")).toBe(2);
  expect(faults('unlisted', "import '../api';")).toBe(1);
});
