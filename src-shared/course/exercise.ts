import type { CandidateGrid } from '../puzzle/candidate-grid.ts';
import { countOf } from '../puzzle/candidates.ts';
import type { Logic, Practice } from '../puzzle/engine.ts';
import { gridStringOf, type GridString } from '../puzzle/grid.ts';
import type { Rules } from '../puzzle/rules.ts';
import type { Step } from '../puzzle/step.ts';

/** A position in which a technique is the next step. It has no solution, so none can leak. */
export interface Exercise {
  readonly rules: Rules;
  readonly givens: GridString;
  readonly position: CandidateGrid;
  readonly step: Step;
  /** Every use of the technique here, since the learner may find another than `step`. */
  readonly uses: readonly Step[];
}

export const exerciseOf = (logic: Logic, practice: Practice): Exercise => ({
  ...practice,
  givens: gridStringOf(practice.givens),
  uses: [practice.step, ...logic.usesOf(practice.position, practice.step.technique)],
});

export const isPlacing = ({ step }: Exercise): boolean => step.placements.length > 0;

/** The best chance that blind guesses may have of finishing a position. */
const GUESSING_CHANCE = 1 / 10;

/** How many notes the learner must rule out: more than one where many guesses would be right. */
export function answersNeeded(exercise: Exercise): number {
  if (isPlacing(exercise)) return 1;
  const { grid, candidates } = exercise.position;
  const notes = grid.reduce((sum, digit, cell) => sum + (digit ? 0 : countOf(candidates[cell])), 0);
  const ruledOut = exercise.uses.flatMap(({ eliminations }) => eliminations);
  const right = new Set(ruledOut.map(({ cell, digit }) => `${cell} ${digit}`)).size;
  let needed = 0;
  for (let chance = 1; chance > GUESSING_CHANCE && needed < right; needed++) {
    chance *= (right - needed) / (notes - needed);
  }
  return needed;
}
