import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import type { Language } from './language.ts';

/** Each word grows by a third of itself and its space, by repeating its end. */
const lengthened = (text: string): string =>
  text.replace(/\p{L}+/gu, (word) => word + word.slice(-Math.round((word.length + 1.5) / 3)));

function lengthen(elements: MessageFormatElement[]): MessageFormatElement[] {
  for (const element of elements) {
    if (element.type === TYPE.literal) element.value = lengthened(element.value);
    else if (element.type === TYPE.tag) lengthen(element.children);
    else if ('options' in element)
      for (const { value } of Object.values(element.options)) lengthen(value);
  }
  return elements;
}

/** Column letters name cells, and are no words. */
const KEPT = 'board.columnLetters';

export function pseudoLanguageOf(english: Language): Language {
  const entries = Object.entries(english.messages).map(([id, pattern]) => [
    id,
    id === KEPT ? pattern : printAST(lengthen(parse(pattern))),
  ]);
  return { ...english, messages: Object.fromEntries(entries) as Language['messages'] };
}
