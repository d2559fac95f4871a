import { CELLS, DIGITS, type Candidate, type Cell, type Digit } from '../grid/cells.ts';
import type { Grid } from '../grid/grid.ts';
import { firstSolutions } from './kernel.ts';

/** A clue that was typed one cell off: it stands in `from` and belongs in `to`. */
export interface Move {
  readonly from: Cell;
  readonly to: Cell;
  readonly digit: Digit;
}

export interface Typos {
  /** Every single change that gives a proper puzzle, likeliest first. Digit 0 removes the clue. */
  readonly suspects: Candidate[];
  readonly moves: Move[];
}

/** What may have been mistyped. A proper puzzle has no suspects. */
export function findTypos(grid: Grid): Typos {
  const isProperWith = (...changes: Candidate[]): boolean => {
    const changed = grid.slice();
    for (const { cell, digit } of changes) changed[cell] = digit;
    return firstSolutions(changed).length === 1;
  };
  if (isProperWith()) return { suspects: [], moves: [] };
  const suspects = CELLS.flatMap((cell) => [0, ...DIGITS].map((digit) => ({ cell, digit }))).filter(
    (change) => isProperWith(change),
  );
  const moves = CELLS.filter((from) => grid[from])
    .flatMap((from) => [-1, 1, -9, 9].map((step) => ({ from, to: from + step, digit: grid[from] })))
    .filter(({ to }) => grid[to] === 0)
    .filter(({ from, to, digit }) => isProperWith({ cell: from, digit: 0 }, { cell: to, digit }));
  return { suspects, moves };
}
