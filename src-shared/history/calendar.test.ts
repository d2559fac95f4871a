import { expect, test } from 'vitest';
import { monthAfter, weeksOf } from './calendar.ts';

test('months step across a year', () => {
  expect(monthAfter('2031-12', 1)).toBe('2032-01');
  expect(monthAfter('2031-01', -1)).toBe('2030-12');
});

test.each([
  ['2024-02', 3, 29],
  ['2021-02', 0, 28],
  ['2026-03', 6, 31],
])('%s starts in column %i and has %i days', (month, column, length) => {
  const days = weeksOf(month).flat();
  expect(days.indexOf(`${month}-01`)).toBe(column);
  expect(days.filter(Boolean)).toHaveLength(length);
  expect(days[column + length - 1]).toBe(`${month}-${length}`);
});
