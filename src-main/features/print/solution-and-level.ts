import { engineFor } from '../../../src-shared/engines.ts';
import type { PrintedPuzzle } from '../../../src-shared/print/booklet.ts';
import { layoutFor, type BoardText } from '../../../src-shared/puzzle/board-text.ts';
import { gridOf, gridStringOf } from '../../../src-shared/puzzle/grid.ts';

/** What a booklet says about some clues: nothing, unless they are a proper puzzle. */
export async function withSolutionAndLevel(puzzle: BoardText): Promise<PrintedPuzzle> {
  const engine = engineFor(layoutFor(puzzle).rules);
  const givens = gridOf(puzzle.givens);
  const verdict = engine.verdictOf(givens);
  if (verdict.status !== 'unique') return puzzle;
  const logic = await engine.loadLogic();
  return { ...puzzle, solution: gridStringOf(verdict.solution), level: logic.levelOf(givens) };
}
