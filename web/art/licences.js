import { readdirSync, readFileSync } from 'node:fs';

/** The packages whose work reaches the browser, and whose licences ask to travel with it. */
const PACKAGES = [
  '@fontsource-variable/onest',
  '@fontsource-variable/outfit',
  '@lucide/svelte',
  '@noble/hashes',
  'svelte',
  'uqr',
];
const COURTS = 'The court pictures are by Adrian Kennard (https://www.me.uk/cards/), under CC0.';
/** Its package has no licence file. */
const FLUENT =
  '@fluent/bundle is by Mozilla, under the Apache License 2.0 (https://www.apache.org/licenses/LICENSE-2.0).';

function notice(name) {
  const folder = new URL(`../node_modules/${name}/`, import.meta.url);
  const file = readdirSync(folder).find((it) => /^licen[cs]e/i.test(it));
  if (!file) throw new Error(`${name} has no licence file`);
  return `== ${name} ==\n\n${readFileSync(new URL(file, folder), 'utf8')}`;
}

/** A Vite plugin that writes licences.txt, for the page's packages and these `others`. */
export const licences = (...others) => ({
  name: 'licences',
  generateBundle() {
    const source = [COURTS, FLUENT, ...[...PACKAGES, ...others].map(notice)].join('\n\n');
    this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
  },
});
