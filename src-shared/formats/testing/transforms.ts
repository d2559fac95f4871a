import { randomTransform, transformed } from '../../classic/transform.ts';
import { gridOf, gridStringOf, type GridString } from '../../puzzle/grid.ts';
import { createRandom } from '../../random.ts';

/** Many different puzzles of one level, for a large file. */
export function transformsOf(line: GridString, count: number): GridString[] {
  const random = createRandom(line);
  const grid = gridOf(line);
  return Array.from({ length: count }, () =>
    gridStringOf(transformed(grid, randomTransform(random))),
  );
}
