import type { Cell } from '../grid/cells.ts';
import { repeatedCells, type Grid } from '../grid/grid.ts';
import { firstSolutions } from './solver.ts';

export type Verdict =
  | { readonly status: 'unique'; readonly solution: Grid }
  /** Two different solutions, of however many there are. */
  | { readonly status: 'multiple'; readonly solutions: readonly [Grid, Grid] }
  | { readonly status: 'unsolvable' }
  /** A digit repeats in a house, in these cells. */
  | { readonly status: 'conflict'; readonly cells: readonly Cell[] };

export type Status = Verdict['status'];

/** Whether a grid is a proper puzzle, and if not, why not. A full valid grid is `unique`. */
export function verdictOf(grid: Grid): Verdict {
  const [first, second] = firstSolutions(grid);
  if (second) return { status: 'multiple', solutions: [first, second] };
  if (first) return { status: 'unique', solution: first };
  const cells = repeatedCells(grid);
  return cells.length > 0 ? { status: 'conflict', cells } : { status: 'unsolvable' };
}
