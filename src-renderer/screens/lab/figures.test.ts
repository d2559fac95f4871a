import { expect, it } from 'vitest';
import { wholeNumberIn } from './figures.ts';

it('reads a whole number however it is grouped, and takes nothing else for one', () => {
  expect(['0', '1,000', ' 40 160', '１２'].map(wholeNumberIn)).toEqual([0, 1000, 40_160, 12]);
  for (const text of ['', '2.5', '-4', '1e2', 'ten']) expect(wholeNumberIn(text)).toBeUndefined();
});
