import { repeatedCells, type Grid } from '../../puzzle/grid.ts';
import type { Layout } from '../../puzzle/layout.ts';
import type { Verdict } from '../../puzzle/verdict.ts';
import { solverOf } from './solver.ts';

export function verdictOf(layout: Layout, grid: Grid): Verdict {
  const cells = repeatedCells(layout, grid);
  if (cells.length > 0) return { status: 'conflict', cells };
  // Two digits that no clue uses can change places in any solution.
  const [one, other] = layout.digits.filter((digit) => !grid.includes(digit));
  const [first, second] = solverOf(layout).solve(grid, other ? 1 : 2);
  if (!first) return { status: 'unsolvable' };
  if (!second && !other) return { status: 'unique', solution: first };
  const swapped = (digit: number): number =>
    digit === one ? other : digit === other ? one : digit;
  return { status: 'multiple', solutions: [first, second ?? first.map(swapped)] };
}
