export type FailureCode =
  /** The request or its input is wrong; nothing was changed. */
  | 'invalid'
  | 'not-found'
  /** A file could not be read or written. */
  | 'file'
  | 'storage'
  /** The work budget ran out. */
  | 'budget'
  | 'cancelled'
  /** A fault of Nonet's own. */
  | 'internal';

export interface FailureData {
  readonly code: FailureCode;
  readonly message: string;
}

/** An expected failure, with a message fit to show. It keeps its code across threads and IPC. */
export class Failure extends Error implements FailureData {
  readonly code: FailureCode;

  constructor(code: FailureCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

export const failureDataOf = (error: unknown): FailureData => ({
  code: error instanceof Failure ? error.code : 'internal',
  message: messageOf(error),
});
