import { expect, test } from 'vitest';
import { gridOf } from '../../puzzle/grid.ts';
import { countSolutions } from '../../testing/count-solutions.ts';
import { IMPROPER, SAMPLES } from '../../testing/samples.ts';
import { CELLS, DIGITS } from '../cells.ts';
import { undecidedCells } from './undecided.ts';

const solution = gridOf(SAMPLES.hard.solution);

test('a proper puzzle leaves no cell undecided', () => {
  expect(undecidedCells(gridOf(SAMPLES.hard.givens), solution)).toEqual([]);
});

test('the undecided cells are those that the plain solver can fill in two ways', () => {
  const givens = gridOf(IMPROPER.multiple);
  const ways = (cell) => DIGITS.filter((digit) => countSolutions(givens.with(cell, digit)) > 0);
  const expected = CELLS.filter((cell) => !givens[cell] && ways(cell).length > 1);
  expect(expected.length).toBeGreaterThanOrEqual(4);
  expect(undecidedCells(givens, solution)).toEqual(expected);
});
