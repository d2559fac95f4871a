import type { Fix, Typos } from '../../../puzzle/fix.ts';
import { filledCount, gridStringOf, implicatedCells, type Grid } from '../../../puzzle/grid.ts';
import { CLASSIC } from '../../../puzzle/layout.ts';
import { solutionCount } from '../kernel.ts';
import { FEWEST_CLUES } from '../verdict.ts';
import { missedClues, mistypedClues, swappedClues } from './clues.ts';
import model from './model.json' with { type: 'json' };
import { plausibilityOf, type Model } from './plausibility.ts';
import type { Repair } from './repair.ts';
import { shiftedRows } from './rows.ts';
import { shiftedRuns } from './shifts.ts';
import { partialTraitsOf, traitsOf, type Traits } from './traits.ts';

const MODEL: Model = model;

/** What is left of a sparse puzzle that has lost a row. */
const FEWEST_IN_EIGHT_ROWS = 14;

/** The simpler slips come first, and so name a puzzle that several slips lead back to. */
function* repairsOf(grid: Grid): Generator<Repair> {
  const solutions = solutionCount(grid);
  const clues = filledCount(grid);
  if (solutions === 1) return;
  if (clues >= FEWEST_CLUES - 1) {
    if (solutions > 1) yield* missedClues(grid);
    yield* mistypedClues(grid);
    yield* swappedClues(grid);
    yield* shiftedRuns(grid);
  }
  if (clues >= FEWEST_IN_EIGHT_ROWS) yield* shiftedRows(grid);
}

/** A fix, with what its rank depends on. */
export interface UnrankedFix {
  readonly fix: Fix;
  /** Of all the slips that lead from its puzzle to what was typed. */
  chance: number;
  readonly traits: Traits;
}

export function unrankedFixes(grid: Grid): UnrankedFix[] {
  const byPuzzle = new Map<string, UnrankedFix>();
  for (const { slip, meant, compare, retype = [], chance } of repairsOf(grid)) {
    const puzzle = gridStringOf(meant);
    const known = byPuzzle.get(puzzle);
    if (known) known.chance += chance;
    else {
      const traits = retype.length > 0 ? partialTraitsOf(meant, retype) : traitsOf(meant);
      byPuzzle.set(puzzle, { fix: { ...slip, puzzle, compare, retype }, chance, traits });
    }
  }
  return [...byPuzzle.values()];
}

/**
 * What may have been mistyped. A fix is as likely as a setter is to print its puzzle and a typist
 * to slip from it just so. A proper puzzle has none.
 */
export function findTypos(grid: Grid): Typos {
  const fixes = unrankedFixes(grid)
    .map(({ fix, chance, traits }) => {
      const setters = fix.retype.length > 0 ? [MODEL.partial] : MODEL.setters;
      return { fix, odds: chance * plausibilityOf(setters, traits) };
    })
    .sort((a, b) => b.odds - a.odds)
    .map(({ fix }) => fix);
  return { fixes, implicated: implicatedCells(CLASSIC, grid) };
}
