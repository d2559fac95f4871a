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
}

/** A proper puzzle has at least 17 clues, and a change adds at most one. */
const FEWEST_TO_MEND = 16;

/** What was meant is as likely as a setter is to print it and a typist to slip from it just so. */
interface Repair<Change> {
  readonly change: Change;
  readonly meant: Grid;
  readonly chance: number;
}

const likeliestFirst = <Change>(repairs: readonly Repair<Change>[]): Change[] =>
  repairs
    .map(({ change, meant, chance }) => ({ change, odds: chance * plausibilityOf(meant) }))
    .sort((a, b) => b.odds - a.odds)
    .map(({ change }) => change);

/** What may have been mistyped. A proper puzzle has no suspects. */
export function findTypos(grid: Grid): Typos {
  if (filledCount(grid) < FEWEST_TO_MEND || solutionCount(grid) === 1) {
    return { suspects: [], moves: [] };
  }
  const suspects: Repair<Candidate>[] = [];
  const moves: Repair<Move>[] = [];
  for (const cell of CELLS) {
    const without = grid.with(cell, 0);
    // No clue put back, here or next door, can give a solution to a grid that has none.
    if (solutionCount(without) === 0) continue;
    for (const digit of [0, ...DIGITS]) {
      const meant = without.with(cell, digit);
      if (digit === grid[cell] || solutionCount(meant) !== 1) continue;
      suspects.push({ change: { cell, digit }, meant, chance: chanceOfSlip(grid, cell, digit) });
    }
    if (!grid[cell]) continue;
    for (const to of neighboursOf(cell)) {
      const meant = without.with(to, grid[cell]);
      if (grid[to] || solutionCount(meant) !== 1) continue;
      const change = { from: cell, to, digit: grid[cell] };
      moves.push({ change, meant, chance: chanceOfMove(cell, to) });
    }
  }
  return { suspects: likeliestFirst(suspects), moves: likeliestFirst(moves) };
}
