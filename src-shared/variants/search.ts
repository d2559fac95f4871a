import type { Grid } from '../puzzle/grid.ts';
import type { Layout } from '../puzzle/layout.ts';
import { killerSolverFor } from './killer-solver/solver.ts';
import { solverOf, type SearchOptions } from './solver/solver.ts';

interface Search {
  /** Guesses made so far. */
  readonly work: number;
  solve(grid: Grid, limit: number, options: SearchOptions): Grid[] | undefined;
}

/** The solver that suits a layout, with or without cages. */
export function searchOf(layout: Layout): Search {
  const { cages } = layout.rules;
  if (!cages?.length) return solverOf(layout);
  const solver = killerSolverFor(layout.rules);
  return {
    get work() {
      return solver.work;
    },
    solve: (grid, limit, options) => solver.solve(cages, grid, limit, options),
  };
}
