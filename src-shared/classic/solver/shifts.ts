import type { Cell } from '../../puzzle/cells.ts';
import {
  filledCount,
  gridOf,
  gridStringOf,
  type Grid,
  type GridString,
} from '../../puzzle/grid.ts';
import { CELLS, rowOf } from '../cells.ts';
import { solutionCount } from './kernel.ts';
import { plausibilityOf } from './plausibility.ts';
import { FEWEST_CLUES } from './verdict.ts';

/** A run of clues that all stand one cell off, because the typist pressed one key too few or many. */
export interface Shift {
  /** Where the first of them stands. */
  readonly from: Cell;
  readonly clues: number;
  /** 1 if they belong a cell later, -1 if a cell earlier. */
  readonly by: 1 | -1;
  readonly meant: GridString;
  /** False where the clues then fit, but one is still missing. */
  readonly isProper: boolean;
}

const LAST = 80;

/** The typist finds their place again within the row, or never. */
const RUNS = CELLS.flatMap((first) =>
  CELLS.filter((last) => last > first && (last === LAST || rowOf(last) === rowOf(first))).map(
    (last) => ({ first, last }),
  ),
);

function* shiftsOf(grid: Grid): Generator<Shift> {
  const tried = new Set<GridString>();
  for (const { first, last } of RUNS) {
    const run = grid.subarray(first, last + 1);
    const clues = filledCount(run);
    // One clue alone is the typo finder's business.
    if (clues < 2) continue;
    for (const by of [1, -1] as const) {
      if (grid[by > 0 ? last : first]) continue;
      const shifted = grid.slice();
      shifted.set(by > 0 ? [0, ...run.subarray(0, -1)] : [...run.subarray(1), 0], first);
      const meant = gridStringOf(shifted);
      if (tried.has(meant)) continue;
      tried.add(meant);
      const solutions = solutionCount(shifted);
      const from = first + run.findIndex(Boolean);
      // Shifted by chance, many clues hardly ever fit; a few often do.
      if (solutions === 1 || (solutions > 1 && rowOf(from) < 7 && last === LAST)) {
        yield { from, clues, by, meant, isProper: solutions === 1 };
      }
    }
  }
}

/** Shifts that give a proper puzzle, or else long ones that make the clues fit; likeliest first. */
export function findShifts(grid: Grid): Shift[] {
  if (filledCount(grid) < FEWEST_CLUES) return [];
  const shifts = [...shiftsOf(grid)]
    .map((shift) => ({ shift, odds: plausibilityOf(gridOf(shift.meant)) }))
    .sort((a, b) => b.odds - a.odds)
    .map(({ shift }) => shift);
  const proper = shifts.filter((shift) => shift.isProper);
  return proper.length > 0 || solutionCount(grid) > 0 ? proper : shifts;
}
