import { candidateGridOf, type CandidateGrid } from '../puzzle/candidate-grid.ts';
import type { Grid } from '../puzzle/grid.ts';
import type { Layout } from '../puzzle/layout.ts';
import type { Level } from '../puzzle/levels.ts';
import type { Step } from '../puzzle/step.ts';
import { fillSingles } from './finders/singles.ts';
import { easiestStep } from './ladder.ts';
import { SolvingState } from './solving-state.ts';

/** A point in a solution where singles have run out, and the easiest step from there. */
export interface StepBeyondSingles {
  /** It changes when the next step is asked for. */
  readonly position: CandidateGrid;
  readonly step: Step;
}

/** Each such point of a puzzle that is proved unique, as far as the ceiling's techniques go. */
export function* stepsBeyondSingles(
  layout: Layout,
  givens: Grid,
  ceiling: Level = 'evil',
): Iterable<StepBeyondSingles> {
  const state = new SolvingState(layout, candidateGridOf(layout, givens, { unique: true }));
  for (fillSingles(state, 'all'); state.blanks > 0; fillSingles(state, 'all')) {
    const step = easiestStep(state, ceiling);
    if (!step) return;
    yield { position: state, step };
    state.apply(step);
  }
}
