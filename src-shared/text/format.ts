import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import type { Language } from './language.ts';
import type { Message, Value, Values } from './message.ts';

/** A run of a sentence, with the name of the tag around it, if there is one. */
export interface Part {
  readonly text: string;
  readonly tag?: string;
}

const parsed = new Map<string, MessageFormatElement[]>();

function elementsOf(pattern: string): MessageFormatElement[] {
  let elements = parsed.get(pattern);
  if (!elements) parsed.set(pattern, (elements = parse(pattern)));
  return elements;
}

const joined = (parts: readonly Part[]): string =>
  parts.reduce((text, part) => text + part.text, '');

export function formatValue(value: Value, language: Language): string {
  if (typeof value !== 'object') return String(value);
  if ('id' in value) return joined(formatMessage(value, language));
  const items = value.map((item) => formatValue(item, language));
  return language.list(items, 'and');
}

/** Fills in an ICU message. Values are never parsed, so a user's text stays text. */
export function formatPattern(pattern: string, values: Values, language: Language): Part[] {
  /** `count` is what `#` stands for. A loop, as `flatMap` would slow `nonet explain`. */
  function partsOf(elements: readonly MessageFormatElement[], count: number): Part[] {
    const parts: Part[] = [];
    for (const element of elements) {
      const found = partOf(element, count);
      if (Array.isArray(found)) parts.push(...found);
      else parts.push(found);
    }
    return parts;
  }

  function partOf(element: MessageFormatElement, count: number): Part | Part[] {
    if (element.type === TYPE.literal) return { text: element.value };
    if (element.type === TYPE.pound) return { text: language.number(count) };
    if (element.type === TYPE.tag)
      return { text: joined(partsOf(element.children, count)), tag: element.value };

    const value: Value | undefined = values[element.value];
    if (value === undefined) throw new Error(`No value for {${element.value}} in: ${pattern}`);
    switch (element.type) {
      case TYPE.number:
        return { text: language.number(Number(value)) };
      case TYPE.date:
      case TYPE.time: {
        const style = { [element.type === TYPE.date ? 'dateStyle' : 'timeStyle']: element.style };
        return { text: new Date(Number(value)).toLocaleString(language.locale, style) };
      }
      case TYPE.select: {
        const choice = Object.hasOwn(element.options, String(value)) ? String(value) : 'other';
        return partsOf(element.options[choice].value, count);
      }
      case TYPE.plural: {
        const { options, offset } = element;
        const counted = Number(value) - offset;
        const form = options[`=${value}`] ?? options[language.pluralForm(counted)];
        return partsOf((form ?? options.other).value, counted);
      }
      default:
        return { text: formatValue(value, language) };
    }
  }

  return partsOf(elementsOf(pattern), NaN);
}

export const formatMessage = ({ id, values = {} }: Message, language: Language): Part[] =>
  formatPattern(language.messages[id], values, language);
