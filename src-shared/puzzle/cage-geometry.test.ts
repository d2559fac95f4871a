import { expect, it } from 'vitest';
import { cageLinesOf, cageTintsOf, sumPlaceOf } from './cage-geometry.ts';
import { noteOffset, noteScale } from './geometry.ts';
import { layoutOf } from './layout.ts';

const hook = { sum: 16, cells: [11, 19, 20] };
const cages = [
  hook,
  { sum: 3, cells: [1, 10] },
  { sum: 4, cells: [2, 3] },
  { sum: 5, cells: [12] },
];
const layout = layoutOf({ size: 9, cages });

it('a sum stands in the first cell of its cage, in a gap in the dashes', () => {
  const sum = sumPlaceOf(layout, hook);
  expect([Math.floor(sum.x), Math.floor(sum.y)]).toEqual([2, 1]);
  const [line, ...others] = cageLinesOf(layout, hook);
  expect(others).toEqual([]);
  expect(line).toHaveLength(7);
  expect(line[0].x).toBeGreaterThan(sum.x + 0.29);
  expect(line[6].y).toBeGreaterThan(sum.y);
});

it('a cage round a hole gets a closed line inside', () => {
  const ring = { sum: 40, cells: [0, 1, 2, 9, 11, 18, 19, 20] };
  const [, inner] = cageLinesOf(layout, ring);
  expect(inner).toHaveLength(5);
  expect(inner[4]).toEqual(inner[0]);
});

it.each([4, 6, 9, 12, 16])('notes of size %i keep below the sum', (size) => {
  const cage = { sum: 3, cells: [0, 1] };
  const caged = layoutOf({ size, cages: [cage] });
  const topOfNote = 0.5 + noteOffset(caged, 1).y - 0.14 * noteScale(caged);
  expect(topOfNote).toBeGreaterThan(sumPlaceOf(caged, cage).y);
});

it('cages that touch get different tints', () => {
  const tints = cageTintsOf(layout);
  expect(new Set([11, 10, 2].map((cell) => tints.get(cell))).size).toBe(3);
  expect(new Set(hook.cells.map((cell) => tints.get(cell))).size).toBe(1);
  expect(tints.has(0)).toBe(false);
});
