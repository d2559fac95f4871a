import { reasonOf } from './message-error.ts';
import { defaultLanguage } from './default-language.ts';
import { formatMessage, formatValue, type Part } from './format.ts';
import type { Conjunction, DayStyle, Language } from './language.ts';
import type { Message, MessageId, Value, Values, ValuesFor } from './message.ts';

/** Each thread has its own. The command line never changes it. */
let current = defaultLanguage;

/** Takes a function, so that the window can notice who reads the language and redraw them. */
export function followLanguage(source: () => Language): void {
  current = source;
}

/** A message's text in the language in use, from its id and values or from a `Message`. */
export function t<Id extends MessageId>(id: Id, ...values: ValuesFor<Id>): string;
export function t(message: Message): string;
export function t(what: MessageId | Message, values?: Values): string {
  return formatValue(typeof what === 'string' ? { id: what, values } : what, current());
}

/** What to tell a person about anything that was thrown. */
export const errorText = (error: unknown): string => t(reasonOf(error));

/** A message split at its tags, for drawing them as elements. */
export const partsOf = (message: Message): Part[] => formatMessage(message, current());

/** Words, or nothing, so that one of several can be written `isDue && t(…)`. */
type Optional = Message | string | false | null | undefined;

const joinedBy = (gap: string, items: readonly Optional[]): string =>
  items.flatMap((item) => (item ? formatValue(item, current()) : [])).join(gap);

/** Whole sentences, one after another. Japanese and Chinese put no space between them. */
export const paragraph = (sentences: readonly Optional[]): string =>
  joinedBy(current().sentenceGap, sentences);

/** `a, b, c`, with the language's own comma. */
export const series = (items: readonly Optional[]): string => joinedBy(current().comma, items);

/** `a, b and c`, or `a, b or c`. */
export const listed = (items: readonly Value[], conjunction: Conjunction = 'and'): string =>
  current().list(
    items.map((item) => formatValue(item, current())),
    conjunction,
  );

/** The BCP 47 tag of the language in use, for `Intl`. */
export const locale = (): string => current().locale;

/** `1,200`. */
export const numberText = (value: number): string => current().number(value);

/** A day is written `YYYY-MM-DD`. */
export const dayInWords = (day: string, style: DayStyle): string =>
  current().day(new Date(day), style);
