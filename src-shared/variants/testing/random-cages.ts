import type { Cell } from '../../puzzle/cells.ts';
import type { Grid } from '../../puzzle/grid.ts';
import { layoutOf } from '../../puzzle/layout.ts';
import { neighboursOf } from '../../puzzle/neighbours.ts';
import type { Cage, Rules } from '../../puzzle/rules.ts';
import { pick, shuffled, type Random } from '../../random.ts';
import { solverOf } from '../solver/solver.ts';

/** Cages of up to so many cells that cover a random full grid, with no thought for uniqueness. */
export function randomCages(
  rules: Rules,
  largest: number,
  random: Random,
): { cages: Cage[]; solution: Grid } {
  const layout = layoutOf(rules);
  const [solution] =
    solverOf(layout).solve(new Uint8Array(layout.cells.length), 1, { random }) ?? [];
  const free = new Set(shuffled(layout.cells, random));
  const cages: Cage[] = [];
  for (const first of free) {
    const cells = [first];
    const fits = (cell: Cell): boolean =>
      free.has(cell) && cells.every((held) => solution[held] !== solution[cell]);
    free.delete(first);
    for (let room = 1 + random.below(largest - 1); room > 0; room--) {
      const next = cells.flatMap((cell) => neighboursOf(rules.size, cell)).filter(fits);
      if (next.length === 0) break;
      const cell = pick(next, random);
      cells.push(cell);
      free.delete(cell);
    }
    cages.push({
      sum: cells.reduce((sum, cell) => sum + solution[cell], 0),
      cells: cells.sort((a, b) => a - b),
    });
  }
  return { cages, solution };
}
