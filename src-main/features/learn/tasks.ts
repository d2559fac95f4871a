import { engineFor } from '../../../src-shared/engines.ts';
import { Failure } from '../../../src-shared/failure.ts';
import type { Exercise, Walkthrough } from '../../../src-shared/ipc/learn.ts';
import { layoutFor, unpackBoard, type BoardText } from '../../../src-shared/puzzle/board-text.ts';
import { candidateGridOf } from '../../../src-shared/puzzle/candidate-grid.ts';
import type { Logic, Practice } from '../../../src-shared/puzzle/engine.ts';
import { gridOf, gridStringOf, type Grid } from '../../../src-shared/puzzle/grid.ts';
import { hintRequestOf } from '../../../src-shared/puzzle/hint-request.ts';
import type { Hint } from '../../../src-shared/puzzle/hint.ts';
import { layoutOf, type Layout } from '../../../src-shared/puzzle/layout.ts';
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

async function practiceFor(technique: TechniqueId, seed: string): Promise<Practice> {
  if (technique === 'law-of-leftovers') {
    const { leftoversPractice } = await import('../../../src-shared/variants/practice.ts');
    return leftoversPractice(seed);
  }
  const { practicePosition } = await import('../../../src-shared/classic/practice.ts');
  return practicePosition(technique, seed);
}

export async function exercise(asked: { technique: TechniqueId; seed: string }): Promise<Exercise> {
  const { rules, givens, position, step } = await practiceFor(asked.technique, asked.seed);
  const layout = layoutOf(rules);
  const logic = await logicFor(layout);
  const uses = [step, ...logic.usesOf(position, asked.technique)];
  return {
    rules,
    givens: gridStringOf(givens),
    solution: gridStringOf(solutionOf(layout, givens)),
    position,
    step,
    uses,
  };
}
