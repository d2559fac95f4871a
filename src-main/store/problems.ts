import type { SaveObstacle } from '../../src-shared/ipc/storage.ts';

export type StoreProblem = SaveObstacle | 'damaged';

/** A problem that Nonet saw for itself, before SQLite or the system could. */
export class StoreError extends Error {
  readonly problem: StoreProblem;

  constructor(problem: StoreProblem, message: string) {
    super(message);
    this.problem = problem;
  }
}

/** A value that Nonet would not have written, such as one edited by hand. */
export class BadValueError extends StoreError {
  /** As `table.column`. */
  readonly place: string;

  constructor(place: string) {
    super('damaged', `a value in ${place} is garbled`);
    this.place = place;
  }
}

const PROBLEMS_BY_CODE: readonly (readonly [RegExp, StoreProblem])[] = [
  [/^SQLITE_(CORRUPT|NOTADB)/, 'damaged'],
  [/^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT|EFBIG)$/, 'full'],
  [/^(SQLITE_(READONLY|CANTOPEN|PERM)|EROFS|EACCES|EPERM)/, 'read-only'],
  [/^(SQLITE_(BUSY|PROTOCOL)|EBUSY)/, 'locked'],
  [/^(SQLITE_IOERR|E[A-Z]+$)/, 'disk-error'],
];

const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

export const isSqliteError = (error: unknown): boolean => codeOf(error).startsWith('SQLITE_');

/** What an error says about the file or its disk. Undefined for any other, such as bad SQL. */
export function problemOf(error: unknown): StoreProblem | undefined {
  if (error instanceof StoreError) return error.problem;
  return PROBLEMS_BY_CODE.find(([pattern]) => pattern.test(codeOf(error)))?.[1];
}

export function problemOrThrow(error: unknown): StoreProblem {
  const problem = problemOf(error);
  if (!problem) throw error;
  return problem;
}
