import { rate } from '../../../src-shared/classic/rate.ts';
import { verdictOf } from '../../../src-shared/classic/solver/verdict.ts';
import { Failure } from '../../../src-shared/failure.ts';
import type { Exercise, HintQuestion, Walkthrough } from '../../../src-shared/ipc/learn.ts';
import { explain, usesOf } from '../../../src-shared/logic/explain.ts';
import { nextHint } from '../../../src-shared/logic/hint.ts';
import { candidateGridOf } from '../../../src-shared/puzzle/candidate-grid.ts';
import { digitsOf } from '../../../src-shared/puzzle/candidates.ts';
import {
  gridOf,
  gridStringOf,
  type Grid,
  type GridString,
} from '../../../src-shared/puzzle/grid.ts';
import type { Hint } from '../../../src-shared/puzzle/hint.ts';
import { CLASSIC } from '../../../src-shared/puzzle/layout.ts';
import type { TechniqueId } from '../../../src-shared/puzzle/techniques.ts';
import { message } from '../../../src-shared/text/message.ts';

function solutionOf(givens: Grid): Grid {
  const verdict = verdictOf(givens);
  if (verdict.status === 'unique') return verdict.solution;
  throw new Failure('invalid', message('learn.needsOneSolution'));
}

export function hint({ givens, digits, notes, ruledOut }: HintQuestion): Hint {
  const solution = solutionOf(gridOf(givens));
  // A file's pencil marks can rule out a true digit, and logic must not build on that.
  const applied = ruledOut
    .flatMap((mask, cell) => digitsOf(mask).map((digit) => ({ cell, digit })))
    .filter(({ cell, digit }) => solution[cell] !== digit);
  return nextHint(CLASSIC, { grid: gridOf(digits), solution, notes, applied });
}

export function walkthrough(line: GridString): Walkthrough {
  const givens = gridOf(line);
  solutionOf(givens);
  return {
    ...rate(givens),
    ...explain(CLASSIC, candidateGridOf(CLASSIC, givens, { unique: true })),
  };
}

export async function exercise(asked: { technique: TechniqueId; seed: string }): Promise<Exercise> {
  const { practicePosition } = await import('../../../src-shared/classic/practice.ts');
  const { givens, position, step } = practicePosition(asked.technique, asked.seed);
  const uses = [step, ...usesOf(CLASSIC, position, asked.technique)];
  return {
    givens: gridStringOf(givens),
    solution: gridStringOf(solutionOf(givens)),
    position,
    step,
    uses,
  };
}
