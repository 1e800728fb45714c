// Builds the harness beside the site, so that none of it is published.
import { join } from 'node:path';
import { defineConfig } from 'vite';
import { networks } from '../../../art/networks.js';
import { alias } from '../../../vite.site.config.js';
import { TARGET } from '../../support/host.js';

export default defineConfig({
  root: import.meta.dirname,
  base: './',
  logLevel: 'warn',
  plugins: [networks()],
  resolve: { alias },
  build: { outDir: join(TARGET, 'site-harness'), emptyOutDir: true, assetsInlineLimit: 0 },
});
