import type { FailureData } from '../../src-shared/failure.ts';

/** From main to a worker: run the function `task` of a feature's tasks file. */
export interface Request {
  readonly file: string;
  readonly task: string;
  readonly input: unknown;
}

export type Reply =
  | { readonly kind: 'progress' | 'done'; readonly value: unknown }
  | { readonly kind: 'failed'; readonly failure: FailureData; readonly stack?: string };
