import { describe, expect, it } from 'vitest';
import { grammar, messages } from './en/index.ts';
import { formatPattern } from './format.ts';
import { message } from './message.ts';

const english = { messages, ...grammar };
const text = (pattern, values) =>
  formatPattern(pattern, values, english)
    .map((part) => part.text)
    .join('');

describe('a message', () => {
  it('takes the plural form that its count needs', () => {
    const pattern = '{count, plural, =0 {No clues} one {# clue} other {# clues}}';
    expect([0, 1, 2, 1200].map((count) => text(pattern, { count }))).toEqual([
      'No clues',
      '1 clue',
      '2 clues',
      '1,200 clues',
    ]);
  });

  it('selects by a value, and falls back on "other"', () => {
    const pattern = '{kind, select, row {Row {n}} other {Box {n}}}';
    expect(['row', 'box', 'constructor'].map((kind) => text(pattern, { kind, n: 3 }))).toEqual([
      'Row 3',
      'Box 3',
      'Box 3',
    ]);
  });

  it('groups the digits of a number only when asked', () => {
    expect(text('{year}: {year, number}', { year: 2024 })).toBe('2024: 2,024');
  });

  it('lists an array, and words a message inside it', () => {
    const items = [1, 'b', message('level.easy')];
    expect(text('{items}.', { items })).toBe('1, b and Easy.');
  });

  it('is split at its own tags, never at those in a value', () => {
    expect(formatPattern('Press <kbd>{key}</kbd>', { key: '<b>{x}</b>' }, english)).toEqual([
      { text: 'Press ' },
      { text: '<b>{x}</b>', tag: 'kbd' },
    ]);
  });

  it('names a value that is missing', () => {
    expect(() => text('Row {row}', {})).toThrow('{row}');
  });
});

describe('English grammar', () => {
  const numbers = [0, 1, -1, 1.5, 2, 999, 1000, -1234, 1234.56789, 1234567890];

  it('writes numbers and picks plurals as Intl does', () => {
    const rules = new Intl.PluralRules('en-GB');
    expect(numbers.map(grammar.number)).toEqual(numbers.map((n) => n.toLocaleString('en-GB')));
    expect(numbers.map(grammar.pluralForm)).toEqual(numbers.map((n) => rules.select(n)));
  });

  it.each([
    ['and', 'conjunction'],
    ['or', 'disjunction'],
  ])('lists with "%s" as Intl does', (conjunction, type) => {
    for (const items of [[], ['a'], ['a', 'b'], ['a', 'b', 'c']])
      expect(grammar.list(items, conjunction)).toBe(
        new Intl.ListFormat('en-GB', { type }).format(items),
      );
  });
});
