/** What `Intl` gives for en-GB. Starting `Intl` would add 30 ms to a run of the command. */
export const grammar = {
  locale: 'en-GB',
  pluralForm: (count: number): Intl.LDMLPluralRule => (Math.abs(count) === 1 ? 'one' : 'other'),
  number: (value: number): string =>
    String(Number(value.toFixed(3))).replace(/\d+/, (whole) =>
      whole.replace(/\B(?=(\d{3})+$)/g, ','),
    ),
  list: (items: readonly string[], conjunction: 'and' | 'or'): string =>
    items.length < 2
      ? items.join('')
      : `${items.slice(0, -1).join(', ')} ${conjunction} ${items[items.length - 1]}`,
};
