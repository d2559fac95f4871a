import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  test: {
    include: ['{src-shared,src-main,src-renderer,tools}/**/*.test.ts'],
    // The default leaves a core free, which on two cores is half of them.
    maxWorkers: '100%',
    // Generous on purpose: a slow machine must not fail a test. Speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
