import { candidatesOf, digitsOf } from '../grid/candidates.ts';
import { CELLS, type Cell } from '../grid/cells.ts';
import type { Grid } from '../grid/grid.ts';
import { solutionCount } from './kernel.ts';

/** Every cell that holds another digit in some other solution than this one. */
export function undecidedCells(givens: Grid, solution: Grid): Cell[] {
  const candidates = candidatesOf(givens);
  return CELLS.filter((cell) =>
    digitsOf(candidates[cell]).some(
      (digit) => digit !== solution[cell] && solutionCount(givens.with(cell, digit)) > 0,
    ),
  );
}
