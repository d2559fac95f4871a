import { fillSingles } from '../logic/finders/singles.ts';
import type { Strategy } from '../logic/ladder.ts';
import { levelOf } from '../logic/level.ts';
import { SolvingState } from '../logic/solving-state.ts';
import { candidateGridOf } from '../puzzle/candidate-grid.ts';
import type { Rating } from '../puzzle/engine.ts';
import type { Grid } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import type { Step } from '../puzzle/step.ts';
import type { TechniqueId } from '../puzzle/techniques.ts';
import { RATING_STAGES } from './rating/stages.ts';

const SINGLE_IN_BOX = 1.2;
const HIDDEN_SINGLE = 1.5;
const NAKED_SINGLE = 2.3;
const SHORTEST_CHAIN = 7;

/** By what is known of the rating, the stages that can still add something to the singles. */
const STAGES_FROM = [
  { known: 4, stages: RATING_STAGES.filter(([{ minRating }]) => minRating >= 2.6) },
  { known: 2.8, stages: RATING_STAGES.filter(([{ minRating }]) => minRating >= 2) },
];

/** Once chains are allowed, these few do most of the work of all the rest in far less time. */
const QUICK_STRATEGIES = STAGES_FROM[0].stages
  .flat()
  .filter(({ minRating, technique }) => minRating <= 3 || technique === 'aic');

/** Describing a step has a cost, and later ones of a batch mostly repeat the first. */
const LARGEST_BATCH = 32;

/**
 * The easiest step; or any steps no harder than the puzzle is already known to be, since those
 * cannot change its rating.
 */
function stepsIn(state: SolvingState, stage: readonly Strategy[], known: number): Step[] {
  let best: Step | undefined;
  for (const { minRating, find } of stage) {
    if (best && best.rating <= minRating) break;
    const batch: Step[] = [];
    for (const step of find(state)) {
      if (step.rating > known) {
        if (!best || step.rating < best.rating) best = step;
        break;
      }
      if (batch.push(step) === LARGEST_BATCH) break;
    }
    if (batch.length > 0) return batch;
  }
  return best ? [best] : [];
}

function nextSteps(state: SolvingState, known: number): Step[] {
  if (known >= SHORTEST_CHAIN) {
    const steps = stepsIn(state, QUICK_STRATEGIES, known);
    if (steps.length > 0 && steps[0].rating <= known) return steps;
  }
  for (const stage of STAGES_FROM.find((from) => known >= from.known)?.stages ?? RATING_STAGES) {
    const steps = stepsIn(state, stage, known);
    if (steps.length > 0) return steps;
  }
  return [];
}

/** Grades a puzzle that is proved unique: its rating is that of the hardest step it cannot avoid. */
export function rate(givens: Grid): Rating {
  const state = new SolvingState(CLASSIC, candidateGridOf(CLASSIC, givens, { unique: true }));
  let rating = 0;
  let ratedBy: TechniqueId | null = null;
  while (state.blanks > 0) {
    const steps = nextSteps(state, rating);
    if (steps.length === 0) return { level: 'evil', rating: null, ratedBy: null };
    if (steps[0].rating > rating) [{ rating, technique: ratedBy }] = steps;
    for (const step of steps) state.apply(step);
    if (rating >= SINGLE_IN_BOX) {
      fillSingles(
        state,
        rating >= NAKED_SINGLE ? 'all' : rating >= HIDDEN_SINGLE ? 'hidden' : 'in-boxes',
      );
    }
  }
  return { level: rating <= HIDDEN_SINGLE ? 'easy' : levelOf(CLASSIC, givens), rating, ratedBy };
}
