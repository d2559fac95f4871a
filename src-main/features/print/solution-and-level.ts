import { verdictOf } from '../../../src-shared/classic/solver/verdict.ts';
import { levelOf } from '../../../src-shared/logic/level.ts';
import type { PrintedPuzzle } from '../../../src-shared/print/booklet.ts';
import type { Grid } from '../../../src-shared/puzzle/grid.ts';
import { CLASSIC } from '../../../src-shared/puzzle/layout.ts';

/** What a booklet says about some clues: nothing, unless they are a proper puzzle. */
export function withSolutionAndLevel(givens: Grid): PrintedPuzzle {
  const verdict = verdictOf(givens);
  if (verdict.status !== 'unique') return { givens };
  return { givens, solution: verdict.solution, level: levelOf(CLASSIC, givens) };
}
