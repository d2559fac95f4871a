import { grammar } from '../../../src-shared/text/en/grammar.ts';
import type { Conjunction } from '../../../src-shared/text/language.ts';
import type { Message } from '../../../src-shared/text/message.ts';

/** Words a message. The catalogue loads only now, so a run with nothing to report starts sooner. */
export const english = async (message: Message): Promise<string> =>
  (await import('../../../src-shared/text/index.ts')).inEnglish(message);

/** `a, b and c`, or `a, b or c`. */
export const listed = (
  items: readonly (string | number)[],
  conjunction: Conjunction = 'and',
): string => grammar.list(items.map(String), conjunction);
