import { verbatim, type Message } from './message.ts';

/** Its `message` is only the reason's id and values, for logs: show `errorText(error)`. */
export class MessageError extends Error {
  readonly reason: Message;

  constructor(reason: Message, options?: ErrorOptions) {
    super(reason.values ? `${reason.id} ${JSON.stringify(reason.values)}` : reason.id, options);
    this.reason = reason;
  }
}

/** An unexpected error has nothing to say but its own text. */
export const reasonOf = (error: unknown): Message =>
  error instanceof MessageError
    ? error.reason
    : verbatim(error instanceof Error ? error.message : String(error));
