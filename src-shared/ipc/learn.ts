import * as v from 'valibot';
import type { CandidateGrid } from '../puzzle/candidate-grid.ts';
import type { Explanation, Rating } from '../puzzle/engine.ts';
import type { GridString } from '../puzzle/grid.ts';
import type { Hint } from '../puzzle/hint.ts';
import type { Rules } from '../puzzle/rules.ts';
import type { Step } from '../puzzle/step.ts';
import { ALL_TECHNIQUE_IDS } from '../puzzle/techniques.ts';
import { boardText } from './board-text.ts';
import { takes } from './method.ts';

export type Walkthrough = Explanation & Rating;

/** A position in which a technique is the next step. */
export interface Exercise {
  readonly rules: Rules;
  readonly givens: GridString;
  readonly solution: GridString;
  readonly position: CandidateGrid;
  readonly step: Step;
  /** Every use of the technique here, since the learner may find another than `step`. */
  readonly uses: readonly Step[];
}

export const learnMethods = {
  /** Its notes are those that claim to hold their cell's answer. */
  'learn.hint': takes(boardText).gives<Hint>(),
  'learn.walkthrough': takes(boardText).gives<Walkthrough>(),
  'learn.exercise': takes(v.picklist(ALL_TECHNIQUE_IDS)).gives<Exercise>(),
};
