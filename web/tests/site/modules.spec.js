import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { SITE } from '../support/host.js';

/** The linker lists in this section every feature that any part of a module was compiled with. */
function hasSimd(file) {
  const module = new WebAssembly.Module(readFileSync(file));
  const [features] = WebAssembly.Module.customSections(module, 'target_features');
  return Buffer.from(features).includes('simd128');
}

test('only the searches are built with SIMD', () => {
  const assets = join(SITE, 'assets');
  const modules = readdirSync(assets).filter((name) => name.endsWith('.wasm'));
  const found = modules.map((name) => [name.split('_')[0], hasSimd(join(assets, name))]);
  expect(Object.fromEntries(found)).toEqual({ play: false, extras: false, search: true });
});
