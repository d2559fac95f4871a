import { describe, expect, it } from 'vitest';
import { t } from '../text/index.ts';
import { kindName, rulesProblemMessage } from '../text/kinds.ts';
import { canMeetSum, combinationsOf, gridTotal, sumRange } from './cages.ts';
import { digitsOf } from './candidates.ts';
import { kindOf, recipeOf } from './kinds.ts';
import { rulesProblems } from './rules-problems.ts';

describe('combinations', () => {
  it('of 16 in three cells come in the order that tables print them', () => {
    const written = combinationsOf(9, 3, 16).map((mask) => digitsOf(mask).join(''));
    expect(written).toEqual(['169', '178', '259', '268', '349', '358', '367', '457']);
  });

  it.each([4, 9, 12])('of size %i hold every set of digits once', (size) => {
    const all = [];
    for (let count = 0; count <= size; count++) {
      const { least, most } = sumRange(size, count);
      expect(combinationsOf(size, count, least - 1)).toEqual([]);
      expect(combinationsOf(size, count, most + 1)).toEqual([]);
      for (let sum = least; sum <= most; sum++) all.push(...combinationsOf(size, count, sum));
    }
    expect(new Set(all).size).toBe(2 ** size);
    expect(all).toHaveLength(2 ** size);
  });
});

it.each([
  [[0, 0, 0], true],
  [[1, 6, 9], true],
  [[1, 6, 8], false],
  [[1, 2, 0], false],
  // Only another 7 would make it up.
  [[7, 2, 0], false],
  [[9, 7, 0], false],
])('a cage of 16 holding %j can add up: %s', (digits, can) => {
  expect(canMeetSum(9, { sum: 16, cells: [0, 1, 2] }, digits)).toBe(can);
});

it('a grid adds up to 405, or 126 on 6×6', () => {
  expect([gridTotal(9), gridTotal(6)]).toEqual([405, 126]);
});

it.each([
  [
    [{ sum: 18, cells: [10, 11] }],
    'row 2, column 2 cannot add up to 18: 2 cells make from 3 to 17',
  ],
  [[{ sum: 50, cells: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] }], 'has 10 cells'],
  [[{ sum: 5, cells: [] }], 'no cells'],
  [[{ sum: 5, cells: [80, 81] }], 'outside the grid'],
  [[{ sum: 5, cells: [3, 3] }], 'Row 1, column 4 is in more than one cage'],
  [
    [
      { sum: 5, cells: [0, 1] },
      { sum: 7, cells: [1, 2] },
    ],
    'Row 1, column 2 is in more than one cage',
  ],
])('faulty cages are named: %j', (cages, words) => {
  const messages = rulesProblems({ size: 9, cages }).map((one) => t(rulesProblemMessage(one)));
  expect(messages).toEqual([expect.stringContaining(words)]);
});

it('cages make a Killer, whatever else it is', () => {
  const cages = [{ sum: 3, cells: [0, 1] }];
  const mixed = { size: 6, cages, diagonals: true };
  expect([kindOf({ size: 9, cages }), kindOf(mixed)]).toEqual(['killer', '6x6-killer-x']);
  expect(t(kindName(recipeOf({ size: 9, cages })))).toBe('Killer');
  expect(t(kindName(recipeOf(mixed)))).toBe('6×6 Killer X');
});
