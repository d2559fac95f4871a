// A key too few or too many, which leaves a run of clues one cell off.
import type { Cell, Digit } from '../../../puzzle/cells.ts';
import type { Slip } from '../../../puzzle/fix.ts';
import { filledCount, type Grid } from '../../../puzzle/grid.ts';
import { cellAt, CELLS, DIGITS, rowOf } from '../../cells.ts';
import { solutionCount } from '../kernel.ts';
import { RATES } from './chances.ts';
import { isProper, type Repair } from './repair.ts';

const LAST = 80;

/** How often the typist never finds their place again, does so by ending the row, or sooner. */
const ENDINGS = { grid: 0.55, row: 0.35, sooner: 0.025 };

interface Run {
  readonly first: Cell;
  readonly last: Cell;
  readonly ending: keyof typeof ENDINGS;
}

function runsFrom(first: Cell): Run[] {
  const rowEnd = cellAt(rowOf(first), 8);
  const withinRow = CELLS.slice(first + 1, rowEnd + 1).map((last): Run => {
    return { first, last, ending: last === rowEnd ? 'row' : 'sooner' };
  });
  return [...withinRow, { first, last: LAST, ending: 'grid' }];
}

const RUNS = CELLS.slice(0, LAST).flatMap(runsFrom);

/** What makes the grid proper in a cell that a shift has freed: a blank, or one of these digits. */
function fillings(shifted: Grid, cell: Cell, digits: readonly Digit[]): Digit[] {
  if (solutionCount(shifted) === 0) return [];
  return [0, ...digits].filter((digit) => isProper(shifted.with(cell, digit)));
}

/** The first row of a run is enough to tell whether the paper agrees. */
const startOf = (typed: Grid, meant: Grid): Cell[] =>
  CELLS.filter((cell) => typed[cell] !== meant[cell]).filter(
    (cell, _, [first]) => cell < first + 9,
  );

function* skippedCell(grid: Grid, { first, last, ending }: Run): Generator<Repair> {
  const clues = filledCount(grid.subarray(first, last));
  if (grid[last] || clues === 0) return;
  const shifted = grid.slice().copyWithin(first + 1, first, last);
  shifted[first] = 0;
  for (const digit of fillings(shifted, first, ending === 'sooner' ? [] : DIGITS)) {
    const meant = shifted.with(first, digit);
    const slip: Slip = { kind: 'skipped-cell', cell: first, digit, clues };
    const chance = RATES[slip.kind] * ENDINGS[ending];
    yield { slip, meant, compare: startOf(grid, meant), chance };
  }
}

/** The key too many is a blank, or the digit before it again. It may push a clue off the end. */
function* extraCell(grid: Grid, { first, last, ending }: Run): Generator<Repair> {
  const clues = filledCount(grid.subarray(first + 1, last + 1));
  if (clues === 0 || (grid[first] && grid[first] !== grid[first - 1])) return;
  const shifted = grid.slice().copyWithin(first, first + 1, last + 1);
  shifted[last] = 0;
  for (const digit of fillings(shifted, last, ending === 'grid' ? DIGITS : [])) {
    const meant = shifted.with(last, digit);
    const slip: Slip = { kind: 'extra-cell', cell: first, clues, lastDigit: digit };
    const compare = [...new Set([...startOf(grid, meant), ...(digit ? [last] : [])])];
    const chance = RATES[slip.kind] * ENDINGS[ending];
    yield { slip, meant, compare, chance };
  }
}

export function* shiftedRuns(grid: Grid): Generator<Repair> {
  for (const run of RUNS) {
    yield* skippedCell(grid, run);
    yield* extraCell(grid, run);
  }
}
