import type { FailureData } from '../../src-shared/failure.ts';

/** What a worker is started with. */
export interface ThreadOptions {
  /** Where cores are few, it gives way to the drawing of the window. */
  readonly lowPriority?: boolean;
}

/** From main to a worker: run the function `task` of a feature's tasks file. */
export interface Request {
  readonly file: string;
  readonly task: string;
  readonly input: unknown;
}

export type Reply =
  | { readonly kind: 'progress' | 'done'; readonly value: unknown }
  | { readonly kind: 'failed'; readonly failure: FailureData; readonly stack?: string };
