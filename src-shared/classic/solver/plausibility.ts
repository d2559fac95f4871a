import type { Cell } from '../../puzzle/cells.ts';
import { filledCount, type Grid } from '../../puzzle/grid.ts';
import { cellAt, CELLS, columnOf, rowOf } from '../cells.ts';
import { solutionCount } from './kernel.ts';

/** The ways in which setters pair cells: a half turn, two mirrors and two diagonals. */
const PAIRINGS: readonly ((cell: Cell) => Cell)[] = [
  (cell) => 80 - cell,
  (cell) => cellAt(rowOf(cell), 8 - columnOf(cell)),
  (cell) => cellAt(8 - rowOf(cell), columnOf(cell)),
  (cell) => cellAt(columnOf(cell), rowOf(cell)),
  (cell) => 80 - cellAt(columnOf(cell), rowOf(cell)),
];

/** Natural logarithms of odds, fitted to planted typos and rounded: see docs/solver.md. */
const WEIGHTS = { symmetry: 7.5, sparseness: 64, tightGroups: 5, tightClues: 2 };

/** 1 for a puzzle that needs every clue, or every pair of clues; less the more it can spare. */
function tightnessOf(givens: Grid, partnerOf: (cell: Cell) => Cell): number {
  const spare = CELLS.filter((cell) => {
    if (!givens[cell] || partnerOf(cell) < cell) return false;
    const without = givens.slice();
    without[cell] = without[partnerOf(cell)] = 0;
    return solutionCount(without) === 1;
  });
  return 1 / (1 + spare.length);
}

/**
 * How likely a setter is to have made this very puzzle, beside others that differ in a cell or two.
 * Setters like symmetry, and take out clues until few more can go. And since there are far fewer
 * proper puzzles with few clues, each of those is likelier than one with a clue more.
 */
export function plausibilityOf(givens: Grid): number {
  const pairing = PAIRINGS.find((partnerOf) =>
    CELLS.every((cell) => !givens[cell] === !givens[partnerOf(cell)]),
  );
  const tightClues = tightnessOf(givens, (cell) => cell);
  return Math.exp(
    WEIGHTS.symmetry * (pairing ? 1 : 0) +
      WEIGHTS.sparseness * 0.85 ** (filledCount(givens) - 17) +
      WEIGHTS.tightGroups * (pairing ? tightnessOf(givens, pairing) : tightClues) +
      WEIGHTS.tightClues * tightClues,
  );
}
