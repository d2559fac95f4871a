import { candidatesOf, digitsOf } from '../../puzzle/candidates.ts';
import type { Cell } from '../../puzzle/cells.ts';
import type { Grid } from '../../puzzle/grid.ts';
import { CLASSIC } from '../../puzzle/layout.ts';
import { CELLS } from '../cells.ts';
import { solutionCount } from './kernel.ts';

/** Every cell that holds another digit in some other solution than this one. */
export function undecidedCells(givens: Grid, solution: Grid): Cell[] {
  const candidates = candidatesOf(CLASSIC, givens);
  return CELLS.filter((cell) =>
    digitsOf(candidates[cell]).some(
      (digit) => digit !== solution[cell] && solutionCount(givens.with(cell, digit)) > 0,
    ),
  );
}
