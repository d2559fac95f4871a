import type { Exercise } from '../../../src-shared/ipc/learn.ts';
import { hasDigit } from '../../../src-shared/puzzle/candidates.ts';
import type { Candidate } from '../../../src-shared/puzzle/cells.ts';
import { layoutOf } from '../../../src-shared/puzzle/layout.ts';
import type { Step } from '../../../src-shared/puzzle/step.ts';
import { cellText } from '../../../src-shared/text/places.ts';

/** The step that the learner found, or why their move is not it. */
export type Judgement = { readonly found: Step } | { readonly remark: string };

export const isPlacing = (exercise: Exercise): boolean => exercise.step.placements.length > 0;

/** The move places the digit or strikes it out, whichever the exercise's technique does. */
export function judge(exercise: Exercise, { cell, digit }: Candidate): Judgement {
  const placing = isPlacing(exercise);
  const found = exercise.uses.find((step) =>
    (placing ? step.placements : step.eliminations).some(
      (result) => result.cell === cell && result.digit === digit,
    ),
  );
  if (found) return { found };

  const { grid, candidates } = exercise.position;
  const where = cellText(layoutOf(exercise.rules), cell);
  if (grid[cell]) return { remark: 'That cell is already filled. Pick an empty one.' };
  if (!hasDigit(candidates[cell], digit)) {
    return { remark: `The ${digit} is already ruled out of ${where}.` };
  }
  if (placing === (exercise.solution[cell] === String(digit))) {
    return {
      remark: 'That happens to be true, but this technique does not show it. Keep looking.',
    };
  }
  return {
    remark: placing ? `No: ${where} is not a ${digit}.` : `No: ${where} may well be a ${digit}.`,
  };
}
