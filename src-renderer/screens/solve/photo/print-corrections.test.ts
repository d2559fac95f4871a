import { expect, test } from 'vitest';
import { draftOf } from '../draft.ts';
import { printDoubtsOf, standsForSum, withSum, withWall } from './print-corrections.ts';

const open = (rules, printDoubts = []) =>
  draftOf({ board: { rules: { size: 4, ...rules }, givens: '.'.repeat(16) }, printDoubts });
const cage = (sum, ...cells) => ({ sum, cells });
const crop = { left: 0, top: 0, width: 2, height: 1 };
const wall = (of, ...cells) => ({ kind: 'wall', of, cells, read: true, settled: true, crop });

test('a missed cage wall takes one click and one number', () => {
  const doubt = wall('cage', 1, 2);
  const split = withWall(open({ cages: [cage(3, 0, 1, 2, 3)] }, [doubt]), doubt, true);
  expect(split.printDoubts).toMatchObject([{ kind: 'sum', cell: 2 }]);
  const { rules, printDoubts } = withSum(split, 2, 7);
  expect([rules.cages, printDoubts]).toEqual([[cage(3, 0, 1), cage(7, 2, 3)], []]);
});

test('a number means the sum, except where the photo may have missed a digit', () => {
  const rules = { size: 4, cages: [cage(3, 0, 1), cage(7, 2, 3)] };
  const sumCells = (givens) =>
    [0, 1, 2, 3, 4].filter((cell) => standsForSum(draftOf({ board: { rules, givens } }), cell));
  expect(sumCells('.'.repeat(16))).toEqual([0, 1, 2, 3]);
  expect(sumCells('1'.padEnd(16, '.'))).toEqual([2]);
});

test('a wall across a square cage goes straight on', () => {
  const { rules } = withWall(open({ cages: [cage(4, 0, 1, 4, 5)] }), wall('cage', 4, 5), true);
  expect(rules.cages).toEqual([cage(4, 0, 4), cage(0, 1, 5)]);
});

test('without a wall two cages are one, with the sum that is printed first', () => {
  const draft = withWall(open({ cages: [cage(9, 0, 1), cage(2, 5)] }), wall('cage', 1, 5), false);
  expect(draft.rules.cages).toEqual([cage(9, 0, 1, 5)]);
});

test('confirming a wall changes nothing but the question', () => {
  const doubt = wall('cage', 1, 2);
  const draft = open({ cages: [cage(3, 0, 1), cage(7, 2, 3)] }, [doubt]);
  expect(withWall(draft, doubt, true)).toMatchObject({ rules: draft.rules, printDoubts: [] });
});

test.each([
  ['1111133423342244', [0, 4], true],
  ['1111133423342244', [4, 8], false],
  ['1111333423342244', [4, 5], true],
  ['1111233423342344', [12, 13], false],
])('one wall puts the regions %s right', (regions, cells, isThere) => {
  const draft = open({ regions });
  const next = withWall(draft, wall('region', ...cells), isThere);
  expect(next.rules.regions).toBe('1111233423342244');
});

test('a sum that is impossible is asked about, though the reader was sure', () => {
  const rules = { size: 4, cages: [cage(3, 0, 1), cage(71, 2, 3)] };
  expect(printDoubtsOf({ rules, printDoubts: [] })).toMatchObject([{ kind: 'sum', cell: 2 }]);
});
