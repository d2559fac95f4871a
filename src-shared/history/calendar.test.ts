import { expect, test } from 'vitest';
import { firstWeekday, monthAfter, weekFrom, weeksOf } from './calendar.ts';

test('months step across a year', () => {
  expect(monthAfter('2031-12', 1)).toBe('2032-01');
  expect(monthAfter('2031-01', -1)).toBe('2030-12');
});

test.each([
  ['de', [], 1],
  ['ja', ['de-DE'], 7],
  ['pt-BR', [], 7],
  ['en-GB', ['ja-JP', 'en'], 1],
  ['en-GB', ['en-US'], 7],
  ['es', ['en-US', 'es-MX'], 7],
])('in %s, on a system in %j, weeks start on day %i', (locale, preferred, first) => {
  expect(firstWeekday(locale, preferred)).toBe(first);
  expect(weekFrom(first).map((day) => new Date(day).getUTCDay())).toEqual(
    [0, 1, 2, 3, 4, 5, 6].map((later) => (first + later) % 7),
  );
});

test.each([
  ['2024-02', 1, 3, 29],
  ['2021-02', 1, 0, 28],
  ['2026-03', 1, 6, 31],
  ['2026-03', 7, 0, 31],
  ['2026-08', 7, 6, 31],
])(
  '%s, in weeks from day %i, starts in column %i and has %i days',
  (month, first, column, length) => {
    const days = weeksOf(month, first).flat();
    expect(days.indexOf(`${month}-01`)).toBe(column);
    expect(days.filter(Boolean)).toHaveLength(length);
    expect(days[column + length - 1]).toBe(`${month}-${length}`);
  },
);
