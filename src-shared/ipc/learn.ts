import * as v from 'valibot';
import type { Line } from '../grid/grid.ts';
import type { Explanation } from '../logic/explain.ts';
import type { Hint } from '../logic/hint.ts';
import type { Position } from '../logic/position.ts';
import type { Rating } from '../logic/rate.ts';
import type { Step } from '../logic/step.ts';
import { TECHNIQUE_IDS } from '../logic/techniques.ts';
import { line, masks, takes } from './method.ts';

const hintQuestion = v.strictObject({
  givens: line,
  /** The givens and the player's digits. */
  digits: line,
  notes: masks,
  /** What earlier hints eliminated. */
  ruledOut: masks,
});

export type HintQuestion = v.InferOutput<typeof hintQuestion>;

export type Walkthrough = Explanation & Rating;

/** A position in which a technique is the next step. */
export interface Exercise {
  readonly givens: Line;
  readonly solution: Line;
  readonly position: Position;
  readonly step: Step;
  /** Every use of the technique here, since the learner may find another than `step`. */
  readonly uses: readonly Step[];
}

export const learnMethods = {
  'learn.hint': takes(hintQuestion).gives<Hint>(),
  'learn.walkthrough': takes(line).gives<Walkthrough>(),
  'learn.exercise': takes(v.picklist(TECHNIQUE_IDS)).gives<Exercise>(),
};
