import { Failure } from '../../failure.ts';
import { repeatedCells, type Grid } from '../../puzzle/grid.ts';
import { layoutOf, type Layout } from '../../puzzle/layout.ts';
import type { Verdict } from '../../puzzle/verdict.ts';
import { message } from '../../text/message.ts';
import { solverOf } from '../solver/solver.ts';
import { killerSolverFor } from './solver.ts';

/** In guesses. A 9×9 gets 5 million, many times what the hardest known Killers take. */
const budgetFor = (size: number): number => Math.floor(3e11 / size ** 5);
const FIRST_TRY = { budget: 500 };
const WITHOUT_CAGES = { budget: 20_000 };

function firstSolutions({ rules }: Layout, grid: Grid): Grid[] | undefined {
  const { size, cages = [] } = rules;
  const solver = killerSolverFor(rules);
  const quick = solver.solve(cages, grid, 2, FIRST_TRY);
  if (quick) return quick;
  // Clues or regions that contradict each other are the learning solver's strength.
  const plain = solverOf(layoutOf({ ...rules, cages: undefined })).solve(grid, 1, WITHOUT_CAGES);
  return plain?.length === 0 ? [] : solver.solve(cages, grid, 2, { budget: budgetFor(size) });
}

/** Throws a `budget` Failure for cages so loose that the search cannot settle them. */
export function killerVerdictOf(layout: Layout, grid: Grid): Verdict {
  const cells = repeatedCells(layout, grid);
  if (cells.length > 0) return { status: 'conflict', cells };
  const solutions = firstSolutions(layout, grid);
  if (!solutions) throw new Failure('budget', message('kind.tooLoose'));
  const [first, second] = solutions;
  if (!first) return { status: 'unsolvable' };
  return second
    ? { status: 'multiple', solutions: [first, second] }
    : { status: 'unique', solution: first };
}
