export default {
  entry: [
    'src-main/{index,preload/index,worker,cli/nonet,cli/worker}.ts',
    // Tasks are called by name, and the kernel's exports from across the WebAssembly boundary.
    'src-main/features/*/tasks.ts',
    'src-shared/{classic/solver,variants/killer-solver}/kernel/exports.ts',
    'src-renderer/main.ts',
    // The page's build puts this in the place of another module.
    'src-renderer/services/no-default-language.ts',
    'vite.cli.config.ts',
    'tools/{bench,conformance}/{run,*.suite}.ts',
    'tools/{kernel/build,bench/empty-window/main}.mjs',
    'tools/{packaging/linux/make-deb,setup/explain-fetch}.mjs',
    'tools/{fuzz/readers,imports/check,rare-starts/build,typos/fit,training/cut-tiles,screenshots}.ts',
    // Tests start these as processes or threads of their own.
    'src-main/{store/testing/player,store/testing/store-process,features/history/testing/seed,workers/testing/unreliable-worker}.ts',
  ],
  // Named by path: a font file, the HEIC decoder, and two programs that tools/ runs.
  ignoreDependencies: [
    '@expo-google-fonts/inter',
    'libheif-js',
    'electron-builder',
    'svelte-check',
  ],
  ignoreBinaries: ['prlimit', 'Xvfb', 'openbox'],
  project: ['{src-main,src-renderer,src-shared,tools,e2e}/**/*.{ts,mjs,svelte}'],
};
