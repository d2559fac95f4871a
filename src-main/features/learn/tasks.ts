import { engineFor } from '../../../src-shared/engines.ts';
import { Failure } from '../../../src-shared/failure.ts';
import type { Exercise, Walkthrough } from '../../../src-shared/ipc/learn.ts';
import { layoutFor, unpackBoard, type BoardText } from '../../../src-shared/puzzle/board-text.ts';
import { candidateGridOf } from '../../../src-shared/puzzle/candidate-grid.ts';
import type { Logic } from '../../../src-shared/puzzle/engine.ts';
import { gridOf, gridStringOf, type Grid } from '../../../src-shared/puzzle/grid.ts';
import { hintRequestOf } from '../../../src-shared/puzzle/hint-request.ts';
import type { Hint } from '../../../src-shared/puzzle/hint.ts';
import { CLASSIC, type Layout } from '../../../src-shared/puzzle/layout.ts';
import type { TechniqueId } from '../../../src-shared/puzzle/techniques.ts';
import { message } from '../../../src-shared/text/message.ts';

const logicFor = ({ rules }: Layout): Promise<Logic> => engineFor(rules).loadLogic();

function solutionOf({ rules }: Layout, givens: Grid): Grid {
  const verdict = engineFor(rules).verdictOf(givens);
  if (verdict.status === 'unique') return verdict.solution;
  throw new Failure('invalid', message('learn.needsOneSolution'));
}

export async function hint(question: BoardText): Promise<Hint> {
  const layout = layoutFor(question);
  const request = hintRequestOf(unpackBoard(question), solutionOf(layout, gridOf(question.givens)));
  const logic = await logicFor(layout);
  return logic.nextHint({ ...request, notes: question.notes });
}

export async function walkthrough(puzzle: BoardText): Promise<Walkthrough> {
  const [layout, givens] = [layoutFor(puzzle), gridOf(puzzle.givens)];
  solutionOf(layout, givens);
  const logic = await logicFor(layout);
  return {
    ...logic.rate(givens),
    ...logic.explain(candidateGridOf(layout, givens, { unique: true })),
  };
}

export async function exercise(asked: { technique: TechniqueId; seed: string }): Promise<Exercise> {
  const { practicePosition } = await import('../../../src-shared/classic/practice.ts');
  const { givens, position, step } = practicePosition(asked.technique, asked.seed);
  const logic = await logicFor(CLASSIC);
  const uses = [step, ...logic.usesOf(position, asked.technique)];
  return {
    givens: gridStringOf(givens),
    solution: gridStringOf(solutionOf(CLASSIC, givens)),
    position,
    step,
    uses,
  };
}
