// What the kernel offers. Its counterpart in TypeScript is ../kernel.ts.
import { GIVENS, readGrid } from './board.ts';
import { countSolutions } from './search.ts';
import { SOLUTIONS } from './solutions.ts';

export { dig, fill, seed } from './making.ts';
export { SOLUTIONS };

/** Room for the caller's grids, 81 bytes each, and for a count of solutions to each. */
export const CAPACITY = 256;
export const GRIDS = memory.data(CAPACITY * 81);
export const COUNTS = memory.data(CAPACITY);

/** Counts a grid's solutions up to two, and leaves them in SOLUTIONS. */
export function solve(grid: usize): i32 {
  readGrid(grid, GIVENS);
  return countSolutions(2);
}

/** Solves the first of GRIDS in place, and fills COUNTS. A grid that is not proper is blanked. */
export function solveMany(count: i32): void {
  for (let nth = 0; nth < count; nth++) {
    const grid = GRIDS + nth * 81;
    const solutions = solve(grid);
    store<u8>(COUNTS + nth, solutions);
    if (solutions === 1) memory.copy(grid, SOLUTIONS, 81);
    else memory.fill(grid, 0, 81);
  }
}
