import { message, verbatim, type Message } from './text/message.ts';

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
  readonly reason: Message;
}

/**
 * An expected failure. It keeps its code and reason across threads and IPC.
 * Its `message` is only the reason's id and values, for logs: show `errorText(error)`.
 */
export class Failure extends Error implements FailureData {
  readonly code: FailureCode;
  readonly reason: Message;

  constructor(code: FailureCode, reason: Message, options?: ErrorOptions) {
    super(reason.values ? `${reason.id} ${JSON.stringify(reason.values)}` : reason.id, options);
    this.code = code;
    this.reason = reason;
  }
}

export const cancelled = (): Failure => new Failure('cancelled', message('failure.cancelled'));

/** An unexpected error has nothing to say but its own text. */
export const reasonOf = (error: unknown): Message =>
  error instanceof Failure
    ? error.reason
    : verbatim(error instanceof Error ? error.message : String(error));

export const failureDataOf = (error: unknown): FailureData => ({
  code: error instanceof Failure ? error.code : 'internal',
  reason: reasonOf(error),
});
