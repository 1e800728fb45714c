import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte()],
  // Runes react only in Svelte's build for browsers.
  resolve: { conditions: ['browser'] },
  test: {
    include: ['tests/unit/**/*.test.{js,ts}'],
    // Generous, so that a loaded machine is slow rather than red.
    testTimeout: 60_000,
    environment: 'happy-dom',
    setupFiles: 'tests/unit/support/setup.js',
  },
});
