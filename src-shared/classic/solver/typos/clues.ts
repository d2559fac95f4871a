// Slips of one clue or two.
import { bitOf, hasDigit } from '../../../puzzle/candidates.ts';
import type { Cell, Digit } from '../../../puzzle/cells.ts';
import type { Slip } from '../../../puzzle/fix.ts';
import type { Grid } from '../../../puzzle/grid.ts';
import { CELLS, DIGITS, rowOf } from '../../cells.ts';
import { firstSolutions, solutionCount } from '../kernel.ts';
import { chanceOfMove, chanceOfSlip, typingNeighboursOf, RATES } from './chances.ts';
import { isProper, type Repair } from './repair.ts';

function changeOf(grid: Grid, cell: Cell, digit: Digit): Repair {
  const typed = grid[cell];
  let slip: Slip = { kind: 'wrong', cell, typed, digit };
  if (!typed) slip = { kind: 'missed', cell, digit };
  if (!digit) slip = { kind: 'extra', cell, typed };
  const chance = chanceOfSlip(grid, cell, digit);
  return { slip, meant: grid.with(cell, digit), compare: [cell], chance };
}

/** The clues that would single out one solution of a grid that has several. */
export function* missedClues(grid: Grid): Generator<Repair> {
  // A digit that two solutions share cannot do it, which spares most trials on a sparse grid.
  const shared = new Uint16Array(81);
  for (const cell of CELLS.filter((cell) => !grid[cell])) {
    for (const digit of DIGITS) {
      if (hasDigit(shared[cell], digit)) continue;
      const [first, second] = firstSolutions(grid.with(cell, digit));
      if (second) {
        for (const at of CELLS) if (first[at] === second[at]) shared[at] |= bitOf(first[at]);
      } else if (first) yield changeOf(grid, cell, digit);
    }
  }
}

/** The ways to fix a grid by changing, removing or moving a clue. */
export function* mistypedClues(grid: Grid): Generator<Repair> {
  for (const cell of CELLS.filter((cell) => grid[cell])) {
    const without = grid.with(cell, 0);
    // No clue put back, here or next door, can give a solution to a grid that has none.
    if (solutionCount(without) === 0) continue;
    for (const digit of [0, ...DIGITS]) {
      if (isProper(without.with(cell, digit))) yield changeOf(grid, cell, digit);
    }
    const digit = grid[cell];
    for (const to of typingNeighboursOf(cell)) {
      const meant = without.with(to, digit);
      if (grid[to] || !isProper(meant)) continue;
      const slip: Slip = { kind: 'moved', from: cell, to, digit };
      yield { slip, meant, compare: [cell, to], chance: chanceOfMove(cell, to) };
    }
  }
}

export function* swappedClues(grid: Grid): Generator<Repair> {
  const clues = CELLS.filter((cell) => grid[cell]);
  for (const [nth, second] of clues.slice(1).entries()) {
    const first = clues[nth];
    const meant = grid.with(first, grid[second]).with(second, grid[first]);
    if (rowOf(first) !== rowOf(second) || !isProper(meant)) continue;
    const slip: Slip = { kind: 'swapped', first, second };
    yield { slip, meant, compare: [first, second], chance: RATES.swapped };
  }
}
