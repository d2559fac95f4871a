import type { Cell } from '../../puzzle/cells.ts';
import type { Symmetry } from '../../puzzle/puzzle-request.ts';
import { shuffled, type Random } from '../../random.ts';
import { cellAt, CELLS, columnOf, rowOf } from '../cells.ts';
import { randomTransform, type Transform } from '../transform.ts';

/** For each cell, the one that is a clue whenever it is. A cell may be its own partner. */
export const PARTNERS: Readonly<Record<Symmetry, readonly Cell[]>> = {
  none: CELLS,
  rotational: CELLS.map((cell) => 80 - cell),
  mirror: CELLS.map((cell) => cellAt(rowOf(cell), 8 - columnOf(cell))),
};

/** An order of the nine rows or columns that keeps each line opposite its opposite. */
function balancedLines(random: Random): number[] {
  const outer = 6 * random.below(2);
  const half = [...shuffled([outer, outer + 1, outer + 2], random), 3 + 2 * random.below(2)];
  return [...half, 4, ...half.map((line) => 8 - line).reverse()];
}

/** A random transform under which a puzzle keeps its symmetry. */
export function transformKeeping(symmetry: Symmetry, random: Random): Transform {
  const transform = randomTransform(random);
  if (symmetry === 'none') return transform;
  const rows = balancedLines(random);
  const columns = balancedLines(random);
  return {
    ...transform,
    cells: CELLS.map((cell) => cellAt(rows[rowOf(cell)], columns[columnOf(cell)])),
  };
}
