import { expect, test } from 'vitest';
import { clockText, counted, durationText } from './wording.ts';

test('times read m:ss, and h:mm:ss from an hour on', () => {
  const times = [0, 59_999, 137_000, 3_599_999, 3_600_000, 36_610_000];
  expect(times.map(clockText)).toEqual(['0:00', '0:59', '2:17', '59:59', '1:00:00', '10:10:10']);
});

test('durations keep about two figures', () => {
  expect([0.043, 2.34, 48.2, 3540].map(durationText)).toEqual([
    '0.04 ms',
    '2.3 ms',
    '48 ms',
    '3.5 s',
  ]);
});

test('counts read as English', () => {
  expect([counted(1, 'clue'), counted(1200, 'box', 'boxes')]).toEqual(['1 clue', '1,200 boxes']);
});
