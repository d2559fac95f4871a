import { expect, test } from 'vitest';
import { saying } from '../../../src-shared/testing/saying.ts';
import { formatFor } from './convert-format.ts';

test.each([
  [undefined, 'a.txt', 'line'],
  [undefined, 'a.puzzles', 'line'],
  [undefined, 'a.SDK', 'sdk'],
  [undefined, 'a.xml', 'opensudoku'],
  [undefined, 'a.jsonl', 'records'],
  ['csv-table', 'a.csv', 'csv-table'],
  ['png', 'a', 'png'],
])('--to %s with the output %s writes %s', (to, output, format) => {
  expect(formatFor(to, output)).toBe(format);
});

test.each([
  [undefined, 'a.pdf', 'nonet print'],
  ['sdk', 'a.PDF', 'nonet print'],
  [undefined, 'a.xlsx', '.csv'],
  ['png', 'a.jpg', 'in .png'],
  ['line', 'a.png', 'in .txt'],
  ['png', 'a.csv', 'in .png'],
])('--to %s with the output %s is refused', (to, output, advice) => {
  expect(() => formatFor(to, output)).toThrow(saying(advice));
});
