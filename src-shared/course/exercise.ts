import type { CandidateGrid } from '../puzzle/candidate-grid.ts';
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
