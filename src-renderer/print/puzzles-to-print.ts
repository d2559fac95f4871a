import { allowsClassSet, classSet } from '../../src-shared/classic/class-set.ts';
import { easiestFirst, MOST_PUPILS, type PrintedPuzzle } from '../../src-shared/print/booklet.ts';
import { withoutProgress } from '../../src-shared/puzzle/board-text.ts';
import { validCount, type Choices } from './choices.ts';

/** A copy for each pupil, or else the puzzles in the order and with the digits that were chosen. */
export function puzzlesToPrint(
  puzzles: PrintedPuzzle[],
  choices: Choices,
  { isNew, seed }: { isNew: boolean; seed: string },
): PrintedPuzzle[] {
  const [first] = puzzles;
  if (first && choices.classSet && allowsClassSet(first))
    return classSet(first, validCount(choices.pupils, MOST_PUPILS), seed);
  const isFilled = !choices.classSet && (isNew ? choices.fillIn : choices.progress);
  const shown = isFilled
    ? puzzles
    : puzzles.map((one) => ({ ...withoutProgress(one), level: one.level, solution: one.solution }));
  return choices.easiestFirst ? easiestFirst(shown) : shown;
}
