import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { courts } from './art/courts.js';
import { icons } from './art/icons.js';
import { licences } from './art/licences.js';

/** Writes x.br and x.gz beside each text file, so that the program never compresses at run time. */
const precompress = () => ({
  name: 'precompress',
  writeBundle({ dir }) {
    for (const name of readdirSync(dir, { recursive: true })) {
      if (!/\.(html|js|css|svg|json|webmanifest)$/.test(name)) continue;
      const path = join(dir, name);
      const bytes = readFileSync(path);
      writeFileSync(`${path}.br`, brotliCompressSync(bytes));
      writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
    }
  },
});

const program = process.env.JACKPEAK_URL ?? 'http://127.0.0.1:5225';

/** What the program's page and the site's have in common. */
export const plugins = () => [svelte(), courts(), icons()];
export const build = {
  // The content security policy allows no inlined font or script.
  assetsInlineLimit: 0,
  modulePreload: { polyfill: false },
  rolldownOptions: {
    output: {
      // Chromium then compiles a script as it loads, and not in the middle of the first move.
      postBanner: '//# allFunctionsCalledOnLoad',
      chunkFileNames({ facadeModuleId, name }) {
        const [, code] = /text\/words\/(\w+)\/index/.exec(facadeModuleId) ?? [];
        // src/site/kept-words.ts knows a language's file by this name.
        if (code) return `assets/words.${code}.[hash].js`;
        // Some hosts publish no file whose name starts with an underscore.
        return `assets/${name.replace(/^_virtual_/, '')}-[hash].js`;
      },
      // The way to every table needs these and what they import. One file compresses better than twenty.
      codeSplitting: {
        groups: [
          {
            name: 'common',
            test: /src[\\/](ui[\\/]|art[\\/]|dialogs[\\/]fairness|screens[\\/]Lobby)/,
          },
          {
            name: 'table',
            test: /src[\\/](games[\\/](\w+\.svelte|rules[\\/]pictures)|table[\\/])/,
          },
        ],
      },
    },
  },
};

export default defineConfig({
  plugins: [...plugins(), licences(), precompress()],
  build,
  server: {
    // The program refuses a foreign Host or Origin, so the proxy gives the program's own.
    proxy: { '/api': { target: program, changeOrigin: true, headers: { origin: program } } },
  },
});
