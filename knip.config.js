export default {
  entry: [
    'src-main/{index,preload/index,engine/worker,cli/nonet,cli/parallel/worker}.ts',
    // Tasks are called by name, and the kernel's exports from across the WebAssembly boundary.
    'src-main/engine/tasks/*.ts',
    'src-shared/solver/kernel/exports.ts',
    'src-renderer/main.ts',
    'vite.cli.config.ts',
    'tools/{bench,conformance}/{run,*.suite}.ts',
    'tools/{kernel/build,bench/empty-window/main}.mjs',
  ],
  project: ['{src-main,src-renderer,src-shared,tools,e2e}/**/*.{ts,mjs,svelte}'],
};
