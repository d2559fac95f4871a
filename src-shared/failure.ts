import { message, type Message } from './text/message.ts';
import { MessageError, reasonOf } from './text/message-error.ts';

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
  /** A bug in Nonet. */
  | 'internal';

export interface FailureData {
  readonly code: FailureCode;
  readonly reason: Message;
}

/** An expected failure. It keeps its code and reason across threads and IPC. */
export class Failure extends MessageError implements FailureData {
  readonly code: FailureCode;

  constructor(code: FailureCode, reason: Message, options?: ErrorOptions) {
    super(reason, options);
    this.code = code;
  }
}

export const cancelled = (): Failure => new Failure('cancelled', message('failure.cancelled'));

export const failureDataOf = (error: unknown): FailureData => ({
  code: error instanceof Failure ? error.code : 'internal',
  reason: reasonOf(error),
});
