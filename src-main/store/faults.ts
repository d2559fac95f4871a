import type { SaveObstacle } from '../../src-shared/ipc/storage.ts';

export type Fault = SaveObstacle | 'damaged';

/** A fault that Nonet saw for itself, before SQLite or the system could. */
export class StoreFault extends Error {
  readonly fault: Fault;

  constructor(fault: Fault, message: string) {
    super(message);
    this.fault = fault;
  }
}

const FAULTS_BY_CODE: readonly (readonly [RegExp, Fault])[] = [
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
export function faultOf(error: unknown): Fault | undefined {
  if (error instanceof StoreFault) return error.fault;
  return FAULTS_BY_CODE.find(([pattern]) => pattern.test(codeOf(error)))?.[1];
}
