import { repeatedCells, type Grid } from '../../puzzle/grid.ts';
import { CLASSIC } from '../../puzzle/layout.ts';
import type { Status, Verdict } from '../../puzzle/verdict.ts';
import { firstSolutions, solveAll, type Packing } from './kernel.ts';

/** No proper puzzle has fewer (McGuire, Tugemann and Civario, 2012). */
export const FEWEST_CLUES = 17;

/** Whether a grid is a proper puzzle, and if not, why not. A full valid grid is `unique`. */
export function verdictOf(grid: Grid): Verdict {
  const [first, second] = firstSolutions(grid);
  if (second) return { status: 'multiple', solutions: [first, second] };
  if (first) return { status: 'unique', solution: first };
  const cells = repeatedCells(CLASSIC, grid);
  return cells.length > 0 ? { status: 'conflict', cells } : { status: 'unsolvable' };
}

/** The statuses by number, as `solveMany` gives them. The first three count the solutions. */
export const STATUSES: readonly Status[] = ['unsolvable', 'unique', 'multiple', 'conflict'];

/**
 * Judges many grids laid end to end, 81 digits each, with no allocation for a proper puzzle. Gives
 * an index into STATUSES for each, and its solution in its own place (zeros unless it is unique).
 */
export function solveMany(
  cells: Uint8Array,
  packing: Packing = 'cells',
): { statuses: Uint8Array; solutions: Uint8Array<ArrayBuffer> } {
  const { counts: statuses, solutions } = solveAll(cells, packing);
  for (let nth = statuses.indexOf(0); nth >= 0; nth = statuses.indexOf(0, nth + 1)) {
    const repeats = repeatedCells(CLASSIC, cells.subarray(nth * 81, nth * 81 + 81));
    if (repeats.length > 0) statuses[nth] = STATUSES.indexOf('conflict');
  }
  return { statuses, solutions };
}
