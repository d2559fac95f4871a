import { engineFor } from '../../../src-shared/engines.ts';
import type { PrintedPuzzle } from '../../../src-shared/print/booklet.ts';
import { layoutFor } from '../../../src-shared/puzzle/board-text.ts';
import { afterStep, candidateGridOf } from '../../../src-shared/puzzle/candidate-grid.ts';
import { gridOf, gridStringOf } from '../../../src-shared/puzzle/grid.ts';
import type { TechniqueId } from '../../../src-shared/puzzle/techniques.ts';

/** A puzzle filled in, with its candidates, up to where a technique is the next step, if it ever is. */
export async function upToTechnique({
  puzzle,
  technique,
}: {
  puzzle: PrintedPuzzle;
  technique: TechniqueId;
}): Promise<PrintedPuzzle | null> {
  if (!puzzle.solution) return null;
  const engine = engineFor(layoutFor(puzzle).rules);
  let position = candidateGridOf(engine.layout, gridOf(puzzle.givens), { unique: true });
  for (const step of (await engine.loadLogic()).explain(position).steps) {
    if (step.technique === technique) {
      // A step that places a digit is given away by the candidates.
      const notes = step.placements.length > 0 ? undefined : [...position.candidates];
      return { ...puzzle, digits: gridStringOf(position.grid), notes };
    }
    position = afterStep(engine.layout, position, step);
  }
  return null;
}
