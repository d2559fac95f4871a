/** Each feature's worker tasks. A worker loads a file when it first runs one of its tasks. */
export const taskFiles = {
  solve: () => import('../features/solve/tasks.ts'),
  learn: () => import('../features/learn/tasks.ts'),
  play: () => import('../features/play/tasks.ts'),
  history: () => import('../features/history/tasks.ts'),
  lab: () => import('../features/lab/tasks.ts'),
  library: () => import('../features/library/tasks.ts'),
  storage: () => import('../features/storage/tasks.ts'),
  export: () => import('../features/export/tasks.ts'),
  print: () => import('../features/print/tasks.ts'),
  scan: () => import('../features/scan/tasks.ts'),
};

export type TaskFile = keyof typeof taskFiles;
export type TasksIn<File extends TaskFile> = Awaited<ReturnType<(typeof taskFiles)[File]>>;
