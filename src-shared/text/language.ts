import type { MessageId } from './message.ts';

export type Conjunction = 'and' | 'or';

/** `9 Apr 2031`, `Wednesday 9 April`, `April 2031`, `Wednesday` and `Wed`. */
export type DayStyle = 'date' | 'words' | 'month' | 'weekday' | 'shortWeekday';

export interface Grammar {
  /** Its BCP 47 tag, for `Intl`. */
  readonly locale: string;
  /** What stands between two sentences. */
  readonly sentenceGap: string;
  /** What stands between the items of a series. */
  readonly comma: string;
  pluralForm(count: number): Intl.LDMLPluralRule;
  number(value: number): string;
  list(items: readonly string[], conjunction: Conjunction): string;
  /** The day is the date's in UTC. */
  day(date: Date, style: DayStyle): string;
}

export interface Language extends Grammar {
  readonly messages: Readonly<Record<MessageId, string>>;
}
