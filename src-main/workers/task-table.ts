import type { FailureData } from '../../src-shared/failure.ts';

/**
 * Each function exported from a file in tasks/ is a task, named `file.function`. It takes its input
 * and, if it likes, a function to report progress with. A file loads when it is first used.
 */
export const taskFiles = {
  solve: () => import('../features/solve/tasks.ts'),
  learn: () => import('../features/learn/tasks.ts'),
  play: () => import('../features/play/tasks.ts'),
  history: () => import('../features/history/tasks.ts'),
  lab: () => import('../features/lab/tasks.ts'),
  library: () => import('../features/library/tasks.ts'),
  export: () => import('../features/export/tasks.ts'),
  print: () => import('../features/print/tasks.ts'),
  scan: () => import('../features/scan/tasks.ts'),
};

type Files = { [File in keyof typeof taskFiles]: Awaited<ReturnType<(typeof taskFiles)[File]>> };

export type TaskName = {
  [File in keyof Files]: `${File}.${keyof Files[File] & string}`;
}[keyof Files];

type Task<Name> = Name extends `${infer File extends keyof Files}.${infer Export}`
  ? Files[File][Export & keyof Files[File]]
  : never;

type ArgumentsOf<Name> = Task<Name> extends (...all: infer All) => unknown ? All : never;

export type TaskInput<Name> = ArgumentsOf<Name>[0];
export type TaskOutput<Name> =
  Task<Name> extends (...all: never[]) => infer Output ? Awaited<Output> : never;
export type TaskProgress<Name> =
  NonNullable<ArgumentsOf<Name>[1]> extends (progress: infer Progress) => void ? Progress : never;

export interface Request {
  readonly name: string;
  readonly input: unknown;
}

export type Reply =
  | { readonly kind: 'progress' | 'done'; readonly value: unknown }
  | { readonly kind: 'failed'; readonly failure: FailureData; readonly stack?: string };
