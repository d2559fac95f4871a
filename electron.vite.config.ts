import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { PDF_ALIASES } from './src-main/features/print/files.ts';

/** Lists the bundled packages, for the About box. */
const license = { fileName: 'licenses.json' };
const checks = { bundlerTimings: false };

export default defineConfig({
  main: {
    resolve: { alias: PDF_ALIASES },
    build: {
      minify: true,
      license,
      rolldownOptions: {
        checks,
        input: { index: 'src-main/index.ts', worker: 'src-main/worker.ts' },
      },
    },
  },
  preload: {
    build: {
      rolldownOptions: {
        checks,
        input: { index: 'src-main/preload/index.ts' },
        // A sandboxed preload cannot be an ES module.
        output: { format: 'cjs' },
      },
    },
  },
  renderer: {
    root: 'src-renderer',
    plugins: [svelte({ configFile: false })],
    build: {
      minify: true,
      license,
      // The content policy allows no data: fonts or scripts.
      assetsInlineLimit: 0,
      cssCodeSplit: false,
      rolldownOptions: {
        checks,
        input: 'src-renderer/index.html',
        // Each file is a round trip through main, so all that launch needs is one script and one sheet.
        output: { codeSplitting: { groups: [{ name: 'launch', tags: ['$initial'] }] } },
      },
    },
  },
});
