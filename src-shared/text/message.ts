import type { messages } from './en/index.ts';
import type { ValuesIn } from './values.ts';

type English = typeof messages;

export type MessageId = keyof English;

/** What can fill a `{name}`. An array reads as "a, b and c". */
export type Value = string | number | Message | readonly Value[];

export type Values = Readonly<Record<string, Value>>;

/** The arguments that follow `id`: the values that its text names, if it names any. */
export type ValuesFor<Id extends MessageId> = ValuesIn<English[Id], Value>;

/** Something to say, not yet put into a language. It is plain data, so it can cross IPC. */
export interface Message {
  readonly id: MessageId;
  readonly values?: Values;
}

/** This file loads no text, so code that may never show its message pays nothing for it. */
export function message<Id extends MessageId>(id: Id, ...values: ValuesFor<Id>): Message;
export function message(id: MessageId, values?: Values): Message {
  return values ? { id, values } : { id };
}

/** Words that no language changes: the system's own, or the command line's. */
export const verbatim = (text: string): Message => message('failure.verbatim', { text });
