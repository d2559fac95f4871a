import { verdictOf } from '../../src-shared/classic/solver/verdict.ts';
import { explain } from '../../src-shared/logic/explain.ts';
import { isSound } from '../../src-shared/logic/testing/soundness.ts';
import { candidateGridOf } from '../../src-shared/puzzle/candidate-grid.ts';
import { gridOf, type GridString } from '../../src-shared/puzzle/grid.ts';
import { CLASSIC } from '../../src-shared/puzzle/layout.ts';
import type { Row } from '../report.ts';
import { allOf, noneOf, shareOf } from './rows.ts';

/** Explains each puzzle, and checks every step against the solver's solution. */
export function* explanations(
  name: string,
  lines: readonly GridString[],
  mustFinish: boolean,
): Iterable<Row> {
  const count = { finished: 0, steps: 0, unsound: 0 };
  for (const line of lines) {
    const givens = gridOf(line);
    const verdict = verdictOf(givens);
    if (verdict.status !== 'unique') throw new Error(`${line} is not a proper puzzle.`);
    const { steps, solved } = explain(CLASSIC, candidateGridOf(CLASSIC, givens, { unique: true }));
    if (solved) count.finished++;
    count.steps += steps.length;
    count.unsound += steps.filter((step) => !isSound(step, verdict.solution)).length;
  }
  yield noneOf(`${name}: steps that are wrong`, count.unsound, count.steps);
  const finished = `${name}: finished by logic`;
  yield mustFinish
    ? allOf(finished, count.finished, lines.length)
    : shareOf(finished, count.finished, lines.length, 'higher');
}
