// Builds the static site: the same page, with src/site as its door. scripts/site runs it.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { build as buildWithVite, defaultClientConditions, defineConfig } from 'vite';
import { licences } from './art/licences.js';
import { networks } from './art/networks.js';
import { build, plugins } from './vite.config.js';

const TARGET = resolve(import.meta.dirname, '../target');

/** Where scripts/site leaves each module and its loader. */
export const alias = { '#wasm': join(TARGET, 'wasm/modules') };

/** A static host sends no such header, so the page itself forbids every other origin. */
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; " +
  "object-src 'none'; base-uri 'none'; form-action 'self'";

const sitePage = () => ({
  name: 'site-page',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) => ({
      html: html
        .replace('/src/main.ts', '/src/site/main.ts')
        // Vite makes the other links relative, but does not know of this file.
        .replace('"/icon-192.png"', '"icon-192.png" vite-ignore'),
      tags: [
        { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
        { tag: 'meta', attrs: { name: 'referrer', content: 'same-origin' } },
      ],
    }),
  },
});

/** Every file in `folder`, as Workbox wants them listed. */
export function listFiles(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => {
      const path = join(parentPath, name);
      const url = relative(folder, path).replaceAll('\\', '/');
      const hash = createHash('sha256').update(readFileSync(path)).digest('base64');
      // What is under assets/ is named by its content.
      return url.startsWith('assets/')
        ? { url, revision: null, integrity: `sha256-${hash}` }
        : { url, revision: hash.slice(0, 12) };
    })
    .sort((a, b) => (a.url < b.url ? -1 : 1));
}

/** Adds the service worker to a folder that holds the rest of the site. */
export function writeServiceWorker(folder) {
  const [entry] = /assets\/[^"]+\.js/.exec(readFileSync(join(folder, 'index.html'), 'utf8'));
  return buildWithVite({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: {
      FILES: JSON.stringify(listFiles(folder)),
      ENTRY: JSON.stringify(entry),
      'process.env.NODE_ENV': '"production"',
    },
    build: {
      outDir: folder,
      emptyOutDir: false,
      rolldownOptions: {
        input: join(import.meta.dirname, 'src/site/service-worker.ts'),
        output: { format: 'iife', entryFileNames: 'service-worker.js' },
      },
    },
  });
}

const serviceWorker = () => ({
  name: 'service-worker',
  writeBundle: { sequential: true, handler: ({ dir }) => writeServiceWorker(dir) },
});

export default defineConfig({
  base: './',
  plugins: [
    ...plugins(),
    licences('idb', 'workbox-precaching'),
    networks(),
    sitePage(),
    serviceWorker(),
  ],
  resolve: { alias, conditions: ['site', ...defaultClientConditions] },
  logLevel: 'warn',
  build: { ...build, outDir: join(TARGET, 'site'), emptyOutDir: true, reportCompressedSize: false },
});
