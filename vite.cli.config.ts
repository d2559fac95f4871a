import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { defineConfig, type Plugin } from 'vite';
import { cacheOf, compiled } from './src-main/cli/code-cache.ts';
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

/** Commander loads child_process for a feature that we do not use, at a cost of 5 ms a start. */
const lateChildProcess: Plugin = {
  name: 'late-child-process',
  transform: {
    filter: { id: /commander.lib.command\.js$/ },
    handler: (code) =>
      code.replace(
        "require('node:child_process')",
        "{ spawn: (...all) => require('node:child_process').spawn(...all) }",
      ),
  },
};

/** Only print and scan load larger chunks, and they run too little of them for a cache to pay. */
const LARGEST_CACHED = 100_000;

/** Saves each chunk's bytecode beside it, for src-main/cli/nonet.ts. */
const codeCache: Plugin = {
  name: 'code-cache',
  writeBundle({ dir = '' }, bundle) {
    for (const chunk of Object.values(bundle)) {
      if (chunk.type !== 'chunk' || chunk.code.length > LARGEST_CACHED) continue;
      if (['nonet', 'worker'].includes(chunk.name)) continue; // Node loads these itself.
      const file = join(dir, chunk.fileName);
      // V8 would leave each function until its first call. It stamps a cache with its flags.
      setFlagsFromString('--no-lazy');
      const script = compiled(file);
      setFlagsFromString('--lazy');
      writeFileSync(cacheOf(file), script.createCachedData());
    }
  },
};

export default defineConfig({
  root: import.meta.dirname,
  publicDir: false,
  plugins: [wholeFolder, lateChildProcess, codeCache],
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
        main: 'src-main/cli/main.ts',
        worker: 'src-main/cli/parallel/worker.ts',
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
