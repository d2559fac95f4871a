import { Failure } from '../failure.ts';
import { stepsBeyondSingles } from '../logic/beyond-singles.ts';
import { explain } from '../logic/explain.ts';
import { easiestStep } from '../logic/ladder.ts';
import { SolvingState } from '../logic/solving-state.ts';
import { afterStep, candidateGridOf, type CandidateGrid } from '../puzzle/candidate-grid.ts';
import { digitsOf, maskOf } from '../puzzle/candidates.ts';
import type { Practice } from '../puzzle/engine.ts';
import { gridOf, type Grid } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import { TECHNIQUES, type TechniqueId } from '../puzzle/techniques.ts';
import { createRandom, shuffled, type Random, type Seed } from '../random.ts';
import { message } from '../text/message.ts';
import { CELLS } from './cells.ts';
import BANK from './practice-bank.json' with { type: 'json' };
import { randomTransform, transformed, type Transform } from './transform.ts';

/** It has every technique of classic Sudoku. */
const BY_TECHNIQUE: Partial<Record<TechniqueId, string[]>> = BANK;

const SINGLES: readonly TechniqueId[] = ['full-house', 'hidden-single', 'naked-single'];

/** The first point in a puzzle's solution where the technique is the next step. */
function firstUse(givens: Grid, technique: TechniqueId): CandidateGrid | undefined {
  if (SINGLES.includes(technique)) {
    let position = candidateGridOf(CLASSIC, givens, { unique: true });
    for (const step of explain(CLASSIC, position, TECHNIQUES[technique].level).steps) {
      if (step.technique === technique) return position;
      position = afterStep(CLASSIC, position, step);
    }
    return undefined;
  }
  for (const { position, step } of stepsBeyondSingles(CLASSIC, givens)) {
    if (step.technique === technique) return position;
  }
  return undefined;
}

function transformedPosition(
  { grid, candidates, unique }: CandidateGrid,
  transform: Transform,
): CandidateGrid {
  const moved = new Uint16Array(81);
  for (const cell of CELLS) {
    moved[transform.cells[cell]] = maskOf(
      digitsOf(candidates[cell]).map((digit) => transform.digits[digit]),
    );
  }
  return { grid: transformed(grid, transform), candidates: moved, unique };
}

/** A puzzle of the bank under a random transform, if the ladder still needs the technique for it. */
export function practiceFrom(
  givens: Grid,
  technique: TechniqueId,
  random: Random,
): Practice | undefined {
  const found = firstUse(givens, technique);
  if (!found) return undefined;
  const transform = randomTransform(random);
  const position = transformedPosition(found, transform);
  const step = easiestStep(new SolvingState(CLASSIC, position));
  return step?.technique === technique
    ? { rules: CLASSIC.rules, givens: transformed(givens, transform), position, step }
    : undefined;
}

/** A fresh position in which a technique is the next step; the same for the same seed. */
export function practicePosition(technique: TechniqueId, seed: Seed): Practice {
  const random = createRandom(`${technique} ${seed}`);
  // A transform can reorder two equally easy steps, and the next puzzle then serves.
  for (const line of shuffled<string>(BY_TECHNIQUE[technique] ?? [], random)) {
    const practice = practiceFrom(gridOf(line), technique, random);
    if (practice) return practice;
  }
  throw new Failure(
    'internal',
    message('learn.noPractice', { technique: message(`technique.${technique}`) }),
  );
}
