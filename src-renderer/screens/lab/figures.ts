const GROUPED = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 0 });
const COMPACT = new Intl.NumberFormat('en-US', {
  notation: 'compact',
  maximumSignificantDigits: 2,
});
const PRECISE = new Intl.NumberFormat('en-GB', { maximumSignificantDigits: 3 });
const WORDS = new Intl.NumberFormat('en-GB', { notation: 'compact', compactDisplay: 'long' });

/** `1,234,567`. */
export const grouped = (value: number): string => GROUPED.format(value);

/** `1.2M`, where there is no room for more. */
export const compact = (value: number): string => COMPACT.format(value);

/** `50 million`. */
export const inWords = (value: number): string => WORDS.format(value);

/** `0.0421`, `12.5`, `1,234`: three figures at least, and every whole one. */
export const measured = (value: number): string =>
  value < 100 ? PRECISE.format(Number(value.toFixed(3))) : grouped(value);
