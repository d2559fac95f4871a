import { candidatesOf, digitsOf } from '../../puzzle/candidates.ts';
import type { Grid } from '../../puzzle/grid.ts';
import { layoutOf, type Layout } from '../../puzzle/layout.ts';
import { shuffled, type Random } from '../../random.ts';
import { solverOf } from '../solver/solver.ts';

/** Clues that repeat nothing, but owe nothing to any solution. */
export function scatteredClues(layout: Layout, count: number, random: Random): Grid {
  const grid = new Uint8Array(layout.cells.length);
  for (const cell of shuffled(layout.cells, random).slice(0, count)) {
    grid[cell] = shuffled(digitsOf(candidatesOf(layout, grid)[cell]), random)[0] ?? 0;
  }
  return grid;
}

/** Some cells of a full grid. If `mistyped`, the last is another digit that repeats nothing. */
export function partOfSolution(
  layout: Layout,
  count: number,
  mistyped: boolean,
  random: Random,
): Grid {
  const grid = new Uint8Array(layout.cells.length);
  const [solution] = solverOf(layout).solve(grid, 1, { random }) ?? [];
  const [last, ...others] = shuffled(layout.cells, random).slice(0, count);
  for (const cell of others) grid[cell] = solution[cell];
  const wrong = digitsOf(candidatesOf(layout, grid)[last]).find(
    (digit) => digit !== solution[last],
  );
  return grid.with(last, (mistyped && wrong) || solution[last]);
}

/** A 16×16 that shuts so many digits out of all but four cells of its first box. No single shows it. */
export function crowdedBox(digits: number): Grid {
  const { cellAt } = layoutOf({ size: 16 });
  const grid = new Uint8Array(256);
  for (let line = 1; line <= 3; line++) {
    for (let index = 0; index < digits; index++) {
      grid[cellAt(line, 4 + ((index + 4 * line) % 12))] = index + 1;
    }
  }
  return grid;
}
