import { Failure } from '../../../src-shared/failure.ts';
import { verbatim } from '../../../src-shared/text/message.ts';

/** Thrown, it ends the command with these words and exit status 2. */
export const usageError = (text: string): Failure => new Failure('invalid', verbatim(text));
