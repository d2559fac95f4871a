import type { Grid } from '../../src-shared/grid/grid.ts';
import { levelOf } from '../../src-shared/logic/level.ts';
import type { PrintedPuzzle } from '../../src-shared/print/booklet.ts';
import { verdictOf } from '../../src-shared/solver/verdict.ts';

/** What a booklet says about some clues: nothing, unless they are a proper puzzle. */
export function judged(givens: Grid): PrintedPuzzle {
  const verdict = verdictOf(givens);
  if (verdict.status !== 'unique') return { givens };
  return { givens, solution: verdict.solution, level: levelOf(givens) };
}
