import { gridOf, type Line } from '../../src-shared/grid/grid.ts';
import type { Grade } from '../../src-shared/library.ts';
import { techniquesOf } from '../../src-shared/logic/explain.ts';
import { rate } from '../../src-shared/logic/rate.ts';
import type { TechniqueId } from '../../src-shared/logic/techniques.ts';
import { verdictOf } from '../../src-shared/solver/verdict.ts';

export interface Graded extends Grade {
  readonly givens: Line;
  readonly techniques: readonly TechniqueId[];
}

/** Results are handed over this often, so that they show, and little is lost at a quit. */
const SLICE_MS = 300;

function graded(givens: Line): Graded {
  const grid = gridOf(givens);
  const { status } = verdictOf(grid);
  if (status !== 'unique')
    return { givens, status, level: null, rating: null, hardest: null, techniques: [] };
  const rating = rate(grid);
  const techniques = techniquesOf(grid);
  // The rating takes the techniques in another order, so its hardest may not be among them.
  if (rating.hardest) techniques.add(rating.hardest);
  return { givens, status, ...rating, techniques: [...techniques] };
}

/** Grades the first of these puzzles, and as many more as there is time for. */
export function gradeSome(puzzles: readonly Line[]): Graded[] {
  const deadline = performance.now() + SLICE_MS;
  const grades: Graded[] = [];
  for (const givens of puzzles) {
    grades.push(graded(givens));
    if (performance.now() > deadline) break;
  }
  return grades;
}
