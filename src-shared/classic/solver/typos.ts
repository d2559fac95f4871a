import { bitOf, hasDigit } from '../../puzzle/candidates.ts';
import type { Candidate, Cell, Digit } from '../../puzzle/cells.ts';
import type { Grid } from '../../puzzle/grid.ts';
import { CELLS, DIGITS } from '../cells.ts';
import { firstSolutions, solutionCount } from './kernel.ts';
import { plausibilityOf } from './plausibility.ts';
import { chanceOfMove, chanceOfSlip, neighboursOf } from './slips.ts';
import { FEWEST_CLUES } from './verdict.ts';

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

const isProper = (grid: Grid): boolean => solutionCount(grid) === 1;

/** A change, the puzzle that it gives, and the chance of the slip that it would undo. */
interface Repair {
  readonly change: Candidate | Move;
  readonly meant: Grid;
  readonly chance: number;
}

/** The clues that would single out one solution of a grid that has several. */
function* missedClues(grid: Grid): Generator<Repair> {
  // A digit that two solutions share cannot do it, which spares most trials on a sparse grid.
  const shared = new Uint16Array(81);
  for (const cell of CELLS.filter((cell) => !grid[cell])) {
    for (const digit of DIGITS) {
      if (hasDigit(shared[cell], digit)) continue;
      const meant = grid.with(cell, digit);
      const [first, second] = firstSolutions(meant);
      if (second) {
        for (const at of CELLS) if (first[at] === second[at]) shared[at] |= bitOf(first[at]);
      } else if (first) {
        yield { change: { cell, digit }, meant, chance: chanceOfSlip(grid, cell, digit) };
      }
    }
  }
}

/** The ways to mend a grid by changing, removing or moving this clue. */
function* repairsOfClue(grid: Grid, cell: Cell): Generator<Repair> {
  const without = grid.with(cell, 0);
  // No clue put back, here or next door, can give a solution to a grid that has none.
  if (solutionCount(without) === 0) return;
  for (const digit of [0, ...DIGITS]) {
    const meant = without.with(cell, digit);
    if (!isProper(meant)) continue;
    yield { change: { cell, digit }, meant, chance: chanceOfSlip(grid, cell, digit) };
  }
  const digit = grid[cell];
  for (const to of neighboursOf(cell)) {
    const meant = without.with(to, digit);
    if (grid[to] || !isProper(meant)) continue;
    yield { change: { from: cell, to, digit }, meant, chance: chanceOfMove(cell, to) };
  }
}

function* repairsOf(grid: Grid): Generator<Repair> {
  const solutions = solutionCount(grid);
  const clues = CELLS.filter((cell) => grid[cell]);
  if (solutions === 1) return;
  if (solutions > 1 && clues.length >= FEWEST_CLUES - 1) yield* missedClues(grid);
  if (clues.length >= FEWEST_CLUES) for (const cell of clues) yield* repairsOfClue(grid, cell);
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
