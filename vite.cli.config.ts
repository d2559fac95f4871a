import { chmodSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { PDF_ALIASES, PRINT_FILES } from './src-main/features/print/files.ts';
import { SCAN_FILES } from './src-main/features/scan/files.ts';

/** Adds what makes the output folder whole: the files for `readBundledFile`, and its module type. */
const wholeFolder: Plugin = {
  name: 'whole-folder',
  generateBundle() {
    for (const file of [...PRINT_FILES, ...SCAN_FILES]) {
      const source = readFileSync(join(import.meta.dirname, file));
      this.emitFile({ type: 'asset', fileName: `files/${basename(file)}`, source });
    }
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
  writeBundle({ dir = '' }) {
    chmodSync(join(dir, 'nonet.js'), 0o755);
  },
};

/** Commander needs it only for commands that are other programs, and Node takes milliseconds to load it. */
const withoutChildProcess: Plugin = {
  name: 'without-child-process',
  enforce: 'pre',
  resolveId: (id, importer) =>
    id === 'node:child_process' && importer?.includes('commander') ? '\0empty' : null,
  load: (id) => (id === '\0empty' ? 'export {};' : null),
};

export default defineConfig({
  root: import.meta.dirname,
  publicDir: false,
  plugins: [wholeFolder, withoutChildProcess],
  resolve: { alias: PDF_ALIASES },
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20.19',
    outDir: 'out/cli',
    minify: true,
    reportCompressedSize: false,
    license: { fileName: 'licenses.json' },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // The photo reader's library could download models with this. It is never asked to.
      external: ['node-fetch'],
      input: {
        nonet: 'src-main/cli/nonet.ts',
        worker: 'src-main/cli/worker.ts',
      },
      // Node starts CommonJS some milliseconds sooner than it starts ES modules.
      output: {
        format: 'cjs',
        dynamicImportInCjs: false,
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
      },
    },
  },
});
