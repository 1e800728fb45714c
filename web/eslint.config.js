import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { folderOrder } from './lint/folder-order.js';
import { oldestBrowsers } from './lint/oldest-browsers.js';

/** A folder of `src` imports only from those after it. */
const FOLDERS = [
  'screens',
  'games',
  'dialogs',
  'table',
  'ui',
  'art',
  'sound',
  'state',
  'text',
  'storage',
  'api',
];

export default defineConfig(
  globalIgnores(['dist', 'test-results', 'playwright-report', 'src/api/schema.d.ts']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  svelte.configs.prettier,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/**'],
    plugins: {
      jackpeak: { rules: { 'folder-order': folderOrder, 'oldest-browsers': oldestBrowsers } },
    },
    rules: { 'jackpeak/oldest-browsers': 'error' },
  },
  // `site` is a way in, like main.ts: it may import anything, and no folder may import it.
  {
    files: ['src/*/**'],
    ignores: ['src/site/**'],
    rules: { 'jackpeak/folder-order': ['error', FOLDERS] },
  },
  {
    // Only a door knows how the house is reached.
    files: ['src/**'],
    ignores: ['src/api/*-door.ts', 'src/site/{dailies,searches,service-worker,offline-copy}.ts'],
    rules: {
      'no-restricted-globals': ['error', 'fetch', 'EventSource', 'XMLHttpRequest', 'WebSocket'],
      'no-restricted-properties': ['error', { property: 'fetch' }, { property: 'sendBeacon' }],
      'no-restricted-syntax': [
        'error',
        {
          selector: String.raw`:matches(Literal[value=/^\u002Fapi/], SvelteLiteral[value=/^\u002Fapi/], TemplateElement[value.raw=/^\u002Fapi/])`,
          message: 'Ask the house through `api`, which goes by the door.',
        },
        {
          selector: `SvelteElement[name.name='a'] > SvelteStartTag > :matches(SvelteAttribute, SvelteShorthandAttribute)[key.name='href']:not(:has(CallExpression[callee.name=/^linkTo/]))`,
          message: 'Write the link with `linkTo`, or it leaves the static site.',
        },
      ],
    },
  },
);
