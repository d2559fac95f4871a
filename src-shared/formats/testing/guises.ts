import { gridOf, lineOf, type Line } from '../../grid/grid.ts';
import { inGuise, randomGuise } from '../../grid/guise.ts';
import { createRandom } from '../../random.ts';

/** Many different puzzles of one level, for a large file. */
export function guisesOf(line: Line, count: number): Line[] {
  const random = createRandom(line);
  const grid = gridOf(line);
  return Array.from({ length: count }, () => lineOf(inGuise(grid, randomGuise(random))));
}
