import { fillSingles } from '../logic/finders/singles.ts';
import { easiestStep } from '../logic/ladder.ts';
import { SolvingState } from '../logic/solving-state.ts';
import { candidateGridOf } from '../puzzle/candidate-grid.ts';
import type { Rating } from '../puzzle/engine.ts';
import type { Grid } from '../puzzle/grid.ts';
import type { Layout } from '../puzzle/layout.ts';
import { LEVELS, type Level } from '../puzzle/levels.ts';
import { techniqueLevel, type TechniqueId } from '../puzzle/techniques.ts';

const NAKED_SINGLE = 2.3;

/** Grades a puzzle that is proved unique by the highest rated step of its explanation. */
export function rate(layout: Layout, givens: Grid): Rating {
  const state = new SolvingState(layout, candidateGridOf(layout, givens, { unique: true }));
  let level: Level = 'easy';
  let rating = 0;
  let ratedBy: TechniqueId | null = null;
  while (state.blanks > 0) {
    const step = easiestStep(state);
    if (!step) return { level: 'evil', rating: null, ratedBy: null };
    if (step.rating > rating) ({ rating, technique: ratedBy } = step);
    const needed = techniqueLevel(step.technique, state.tables.hasCages);
    if (LEVELS.indexOf(needed) > LEVELS.indexOf(level)) level = needed;
    state.apply(step);
    // In a Killer, the rating of a step from a sum depends on which singles are filled by then.
    if (rating >= NAKED_SINGLE && !state.tables.hasCages) fillSingles(state, 'all');
  }
  return { level, rating, ratedBy };
}
