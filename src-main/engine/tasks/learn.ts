import { Failure } from '../../../src-shared/failure.ts';
import { digitsOf } from '../../../src-shared/grid/candidates.ts';
import { gridOf, lineOf, type Grid, type Line } from '../../../src-shared/grid/grid.ts';
import type { Exercise, HintQuestion, Walkthrough } from '../../../src-shared/ipc/learn.ts';
import { explain, usesOf } from '../../../src-shared/logic/explain.ts';
import { nextHint, type Hint } from '../../../src-shared/logic/hint.ts';
import { positionOf } from '../../../src-shared/logic/position.ts';
import { rate } from '../../../src-shared/logic/rate.ts';
import type { TechniqueId } from '../../../src-shared/logic/techniques.ts';
import { verdictOf } from '../../../src-shared/solver/verdict.ts';

function solutionOf(givens: Grid): Grid {
  const verdict = verdictOf(givens);
  if (verdict.status === 'unique') return verdict.solution;
  throw new Failure('invalid', 'Only a puzzle with exactly one solution can be explained.');
}

export function hint({ givens, digits, notes, ruledOut }: HintQuestion): Hint {
  const solution = solutionOf(gridOf(givens));
  // A file's pencil marks can rule out a true digit, and logic must not build on that.
  const applied = ruledOut
    .flatMap((mask, cell) => digitsOf(mask).map((digit) => ({ cell, digit })))
    .filter(({ cell, digit }) => solution[cell] !== digit);
  return nextHint({ grid: gridOf(digits), solution, notes, applied });
}

export function walkthrough(line: Line): Walkthrough {
  const givens = gridOf(line);
  solutionOf(givens);
  return { ...rate(givens), ...explain(positionOf(givens, { unique: true })) };
}

export async function exercise(asked: { technique: TechniqueId; seed: string }): Promise<Exercise> {
  const { practicePosition } = await import('../../../src-shared/logic/practice.ts');
  const { givens, position, step } = practicePosition(asked.technique, asked.seed);
  const uses = [step, ...usesOf(position, asked.technique)];
  return { givens: lineOf(givens), solution: lineOf(solutionOf(givens)), position, step, uses };
}
