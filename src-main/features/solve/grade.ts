import { engineFor } from '../../../src-shared/engines.ts';
import type { Grade } from '../../../src-shared/ipc/solve.ts';
import { layoutFor, type BoardText } from '../../../src-shared/puzzle/board-text.ts';
import { gridOf, gridStringOf } from '../../../src-shared/puzzle/grid.ts';
import { isClassic } from '../../../src-shared/puzzle/rules.ts';
import { looksLike } from '../../../src-shared/variants/looks-like.ts';

/** Quick enough to ask at every key: it looks for no fixes, and for no chains. */
export async function grade(puzzle: BoardText): Promise<Grade> {
  const layout = layoutFor(puzzle);
  const engine = engineFor(layout.rules);
  const grid = gridOf(puzzle.givens);
  const start = performance.now();
  const verdict = engine.verdictOf(grid);
  const ms = performance.now() - start;
  if (verdict.status === 'multiple' && isClassic(layout.rules)) {
    return { status: 'multiple', looksLike: looksLike(grid) };
  }
  if (verdict.status !== 'unique') return { status: verdict.status };

  const logic = await engine.loadLogic();
  const level = logic.levelOf(grid);
  const hardest = (level !== 'evil' && logic.hardestIn(grid, level)) || undefined;
  return { status: 'unique', solution: gridStringOf(verdict.solution), level, hardest, ms };
}
