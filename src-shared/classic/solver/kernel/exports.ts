// What the kernel offers. Its counterpart in TypeScript is ../kernel.ts.
import { GIVENS, readGrid } from './board.ts';
import { countSolutions } from './search.ts';
import { SOLUTIONS } from './solutions.ts';

export { fill, removeClues, seed } from './making.ts';
export { SOLUTIONS };

/** Room for the caller's grids, 81 bytes each, and for a count of solutions to each. */
export const CAPACITY = 256;
export const GRIDS = memory.data(CAPACITY * 81);
export const COUNTS = memory.data(CAPACITY);
/** The same grids as text, 82 bytes each. */
export const LINES = memory.data(CAPACITY * 82);

const ZERO: i8 = 0x30;
const LINE_FEED: u8 = 10;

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

/** Writes the first of GRIDS in LINES, sixteen digits at a time. */
export function spell(count: i32): void {
  const zeros = i8x16.splat(ZERO);
  for (let nth = 0; nth < count; nth++) {
    const grid = GRIDS + nth * 81;
    const line = LINES + nth * 82;
    for (let cell = 0; cell < 80; cell += 16) {
      v128.store(line + cell, i8x16.add(v128.load(grid + cell), zeros));
    }
    store<u8>(line, load<u8>(grid, 80) + ZERO, 80);
    store<u8>(line, LINE_FEED, 81);
  }
}
