import { expect, test } from 'vitest';
import { clockText } from '../../../src-shared/text/wording.ts';
import { timeTicks } from './time-axis.ts';

test.each([
  [0, '0:00 0:01'],
  [292_000, '0:00 2:00 4:00 6:00'],
  [1_200_000, '0:00 5:00 10:00 15:00 20:00'],
  [33_000_000, '0:00 3:00:00 6:00:00 9:00:00 12:00:00'],
])('up to %i ms the axis reads %s', (longestMs, expected) => {
  expect(timeTicks(longestMs).map(clockText).join(' ')).toBe(expected);
});
