import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import { PDF_ALIASES } from './src-main/features/print/files.ts';

/** Lists the bundled packages, for the About box. */
const license = { fileName: 'licenses.json' };
const NO_DEFAULT_LANGUAGE = resolve('src-renderer/services/no-default-language.ts');
const checks = { bundlerTimings: false };

/**
 * Has V8 compile the launch script whole, so that its code cache holds every function. The comment
 * must come before any code, and Vite puts its own ahead of a banner.
 */
const compileLaunchEagerly: Plugin = {
  name: 'compile-launch-eagerly',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk' || file.name !== 'launch') continue;
        file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

/** The worker is a build within main's, so its list of packages needs a name of its own. */
const listWorkerLicencesApart: Plugin = {
  name: 'list-worker-licences-apart',
  config: ({ build }) =>
    build?.write === false ? { build: { license: { fileName: 'worker/licenses.json' } } } : null,
};

export default defineConfig({
  main: {
    plugins: [listWorkerLicencesApart],
    resolve: { alias: PDF_ALIASES },
    build: {
      minify: true,
      license,
      rolldownOptions: {
        checks,
        input: { index: 'src-main/index.ts' },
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
    resolve: {
      // Main sends the page the one language that it needs.
      alias: [{ find: /^.*\/default-language\.ts$/, replacement: NO_DEFAULT_LANGUAGE }],
    },
    plugins: [svelte({ configFile: false }), compileLaunchEagerly],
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
