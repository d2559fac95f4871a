import type { Symmetry } from '../../puzzle/puzzle-request.ts';
import { shuffled, type Random } from '../../random.ts';
import { cellAt, CELLS, columnOf, rowOf } from '../cells.ts';
import { randomTransform, type Transform } from '../transform.ts';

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
