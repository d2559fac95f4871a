import type { MessageId } from './message.ts';

export type Conjunction = 'and' | 'or';

/** What a language's folder exports. */
export interface Language {
  readonly messages: Readonly<Record<MessageId, string>>;
  /** Its BCP 47 tag, for `Intl`. */
  readonly locale: string;
  pluralForm(count: number): Intl.LDMLPluralRule;
  number(value: number): string;
  list(items: readonly string[], conjunction: Conjunction): string;
}
