import { grammar as englishGrammar } from './en/grammar.ts';
import type { Conjunction, DayStyle, Grammar } from './language.ts';
import { PSEUDO, type LanguageId } from './languages.ts';

const DAY_STYLES: Readonly<Record<DayStyle, Intl.DateTimeFormatOptions>> = {
  date: { day: 'numeric', month: 'short', year: 'numeric' },
  words: { weekday: 'long', day: 'numeric', month: 'long' },
  month: { month: 'long', year: 'numeric' },
  weekday: { weekday: 'long' },
  shortWeekday: { weekday: 'short' },
};

/** Each format is slow to make, so it is made once, and only when it is first needed. */
function madeOnce<Key, Format>(make: (key: Key) => Format): (key: Key) => Format {
  const made = new Map<Key, Format>();
  return (key) => {
    const format = made.get(key) ?? make(key);
    made.set(key, format);
    return format;
  };
}

function intlGrammar(locale: string): Grammar {
  const plurals = madeOnce((tag: string) => new Intl.PluralRules(tag));
  const numbers = madeOnce((tag: string) => new Intl.NumberFormat(tag));
  const lists = madeOnce(
    (conjunction: Conjunction) =>
      new Intl.ListFormat(locale, { type: conjunction === 'and' ? 'conjunction' : 'disjunction' }),
  );
  const days = madeOnce(
    (style: DayStyle) => new Intl.DateTimeFormat(locale, { ...DAY_STYLES[style], timeZone: 'UTC' }),
  );
  const isUnspaced = /^(ja|zh)\b/.test(locale);
  return {
    locale,
    sentenceGap: isUnspaced ? '' : ' ',
    comma: isUnspaced ? '、' : ', ',
    pluralForm: (count) => plurals(locale).select(count),
    number: (value) => numbers(locale).format(value),
    list: (items, conjunction) => lists(conjunction).format(items),
    day: (date, style) => days(style).format(date),
  };
}

export const grammarOf = (id: LanguageId): Grammar =>
  id === 'en' || id === PSEUDO ? englishGrammar : intlGrammar(id);
