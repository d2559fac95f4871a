import { CELLS, DIGITS, type Candidate, type Cell, type Digit } from '../grid/cells.ts';
import { filledCount, type Grid } from '../grid/grid.ts';
import { solutionCount } from './kernel.ts';
import { plausibilityOf } from './plausibility.ts';
import { chanceOfMove, chanceOfSlip, neighboursOf } from './slips.ts';

/** A clue that was typed one cell off: it stands in `from` and belongs in `to`. */
export interface Move {
  readonly from: Cell;
  readonly to: Cell;
  readonly digit: Digit;
}

export interface Typos {
  /** Every single change that gives a proper puzzle, likeliest first. Digit 0 removes the clue. */
  readonly suspects: Candidate[];
  /** Every clue that gives a proper puzzle when moved to a blank beside it, likeliest first. */
  readonly moves: Move[];
  /** Both kinds in one order of likelihood. */
  readonly ranked: (Candidate | Move)[];
}

/** A proper puzzle has at least 17 clues, and a change adds at most one. */
const FEWEST_TO_MEND = 16;

/** A change, the puzzle that it gives, and the chance of the slip that it would undo. */
interface Repair {
  readonly change: Candidate | Move;
  readonly meant: Grid;
  readonly chance: number;
}

function* repairsOf(grid: Grid): Generator<Repair> {
  if (filledCount(grid) < FEWEST_TO_MEND || solutionCount(grid) === 1) return;
  for (const cell of CELLS) {
    const without = grid.with(cell, 0);
    // No clue put back, here or next door, can give a solution to a grid that has none.
    if (solutionCount(without) === 0) continue;
    for (const digit of [0, ...DIGITS]) {
      const meant = without.with(cell, digit);
      if (solutionCount(meant) !== 1) continue;
      yield { change: { cell, digit }, meant, chance: chanceOfSlip(grid, cell, digit) };
    }
    const digit = grid[cell];
    for (const to of digit ? neighboursOf(cell) : []) {
      const meant = without.with(to, digit);
      if (grid[to] || solutionCount(meant) !== 1) continue;
      yield { change: { from: cell, to, digit }, meant, chance: chanceOfMove(cell, to) };
    }
  }
}

/**
 * What may have been mistyped. A repair is as likely as a setter is to print its puzzle and a
 * typist to slip from it just so. A proper puzzle has no suspects.
 */
export function findTypos(grid: Grid): Typos {
  const ranked = [...repairsOf(grid)]
    .map(({ change, meant, chance }) => ({ change, odds: chance * plausibilityOf(meant) }))
    .sort((a, b) => b.odds - a.odds)
    .map(({ change }) => change);
  return {
    suspects: ranked.filter((change) => 'cell' in change),
    moves: ranked.filter((change) => 'from' in change),
    ranked,
  };
}
