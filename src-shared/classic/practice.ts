import type { Skill } from '../course/lessons.ts';
import { stepsBeyondSingles } from '../logic/beyond-singles.ts';
import { explain } from '../logic/explain.ts';
import { afterStep, candidateGridOf } from '../puzzle/candidate-grid.ts';
import type { Practice } from '../puzzle/engine.ts';
import type { Grid } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import type { Seed } from '../random.ts';
import { generate } from './generator/generate.ts';
import { isSingle, lessonPuzzle, SINGLES } from './lesson-puzzle.ts';

const { rules } = CLASSIC;

/** The first point in a puzzle's solution where this is the next step. */
export function firstUse(givens: Grid, skill: Skill): Practice {
  if (isSingle(skill)) {
    let position = candidateGridOf(CLASSIC, givens, { unique: true });
    for (const step of explain(CLASSIC, position, 'medium').steps) {
      if (step.rating === SINGLES[skill].rating) return { rules, givens, position, step };
      position = afterStep(CLASSIC, position, step);
    }
  }
  for (const { position, step } of stepsBeyondSingles(CLASSIC, givens)) {
    const { grid, candidates, unique } = position;
    if (step.technique === skill) {
      return { rules, givens, position: { grid, candidates, unique }, step };
    }
  }
  throw new Error(`A puzzle that was made for ${skill} does not use it.`);
}

/** A position of a new puzzle in which this is the next step; the same for the same seed. */
export function practicePosition(skill: Skill, seed: Seed): Practice {
  const givens = isSingle(skill)
    ? lessonPuzzle(skill, seed)
    : generate({ level: 'any', technique: skill, seed: `${skill} ${seed}` }).givens;
  return firstUse(givens, skill);
}
