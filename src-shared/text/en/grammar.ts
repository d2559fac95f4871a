const MONTHS =
  'January February March April May June July August September October November December'.split(
    ' ',
  );
const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');

function daysOf(
  date: Date,
): Record<'date' | 'words' | 'month' | 'weekday' | 'shortWeekday', string> {
  const [day, year] = [date.getUTCDate(), date.getUTCFullYear()];
  const [month, weekday] = [MONTHS[date.getUTCMonth()], WEEKDAYS[date.getUTCDay()]];
  return {
    date: `${day} ${month.slice(0, 3)} ${year}`,
    words: `${weekday} ${day} ${month}`,
    month: `${month} ${year}`,
    weekday,
    shortWeekday: weekday.slice(0, 3),
  };
}

/** What `Intl` gives for en-GB. Starting `Intl` would add 30 ms to a launch or a command. */
export const grammar = {
  locale: 'en-GB',
  sentenceGap: ' ',
  comma: ', ',
  pluralForm: (count: number): Intl.LDMLPluralRule => (Math.abs(count) === 1 ? 'one' : 'other'),
  number: (value: number): string =>
    String(Number(value.toFixed(3))).replace(/\d+/, (whole) =>
      whole.replace(/\B(?=(\d{3})+$)/g, ','),
    ),
  list: (items: readonly string[], conjunction: 'and' | 'or'): string =>
    items.length < 2
      ? items.join('')
      : `${items.slice(0, -1).join(', ')} ${conjunction} ${items[items.length - 1]}`,
  day: (date: Date, style: keyof ReturnType<typeof daysOf>): string => daysOf(date)[style],
};
