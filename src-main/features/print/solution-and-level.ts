import type { PrintedPuzzle } from '../../../src-shared/print/booklet.ts';
import type { Engine } from '../../../src-shared/puzzle/engine.ts';
import type { Grid } from '../../../src-shared/puzzle/grid.ts';

/** What a booklet says about some clues: nothing, unless they are a proper puzzle. */
export async function withSolutionAndLevel(engine: Engine, givens: Grid): Promise<PrintedPuzzle> {
  const verdict = engine.verdictOf(givens);
  if (verdict.status !== 'unique') return { givens };
  const logic = await engine.loadLogic();
  return { givens, solution: verdict.solution, level: logic.levelOf(givens) };
}
