import { Failure } from '../../failure.ts';
import { repeatedCells, type Grid } from '../../puzzle/grid.ts';
import type { Layout } from '../../puzzle/layout.ts';
import type { Verdict } from '../../puzzle/verdict.ts';
import { message } from '../../text/message.ts';
import { killerSolverFor } from './solver.ts';

/** In guesses, each counted as many times as there are cells. */
const BUDGET = 1_600_000_000;

/** Throws a `budget` Failure for cages so loose that the search cannot settle them. */
export function killerVerdictOf(layout: Layout, grid: Grid): Verdict {
  const { rules } = layout;
  const cells = repeatedCells(layout, grid);
  if (cells.length > 0) return { status: 'conflict', cells };
  const budget = Math.floor(BUDGET / grid.length);
  const solutions = killerSolverFor(rules).solve(rules.cages ?? [], grid, 2, { budget });
  if (!solutions) throw new Failure('budget', message('kind.tooLoose'));
  const [first, second] = solutions;
  if (!first) return { status: 'unsolvable' };
  return second
    ? { status: 'multiple', solutions: [first, second] }
    : { status: 'unique', solution: first };
}
