import type { Cell, Digit } from '../puzzle/cells.ts';
import type { Grid } from '../puzzle/grid.ts';
import { shuffled, type Random } from '../random.ts';
import { cellAt, CELLS, columnOf, DIGITS, rowOf } from './cells.ts';
import { emptyGrid } from './grid.ts';

/** A symmetry of Sudoku: it changes how a puzzle looks, and nothing about how it is solved. */
export interface Transform {
  /** Where each cell goes. */
  readonly cells: readonly Cell[];
  /** What each digit becomes; a blank stays 0. */
  readonly digits: readonly Digit[];
}

const TRIO = [0, 1, 2];

const shuffledLines = (random: Random): number[] =>
  shuffled(TRIO, random).flatMap((band) => shuffled(TRIO, random).map((line) => band * 3 + line));

export function randomTransform(random: Random): Transform {
  const rows = shuffledLines(random);
  const columns = shuffledLines(random);
  const transposed = random.below(2) === 1;
  const cells = CELLS.map((cell) => {
    const row = rows[rowOf(cell)];
    const column = columns[columnOf(cell)];
    return transposed ? cellAt(column, row) : cellAt(row, column);
  });
  return { cells, digits: [0, ...shuffled(DIGITS, random)] };
}

export function transformed(grid: Grid, transform: Transform): Grid {
  const result = emptyGrid();
  for (const cell of CELLS) result[transform.cells[cell]] = transform.digits[grid[cell]];
  return result;
}
