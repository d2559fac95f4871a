import { grammar } from '../../../src-shared/text/en/grammar.ts';
import type { Conjunction } from '../../../src-shared/text/language.ts';
import type { Message } from '../../../src-shared/text/message.ts';

let catalogue: { inEnglish(message: Message): string } | undefined;

/** Words a message. The catalogue loads only now, so a run with nothing to report starts sooner. */
export async function english(message: Message): Promise<string> {
  catalogue ??= await import('../../../src-shared/text/english.ts');
  return catalogue.inEnglish(message);
}

/** `a, b and c`, or `a, b or c`. */
export const listed = (
  items: readonly (string | number)[],
  conjunction: Conjunction = 'and',
): string => grammar.list(items.map(String), conjunction);
