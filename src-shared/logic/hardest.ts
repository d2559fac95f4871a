import { candidateGridOf } from '../puzzle/candidate-grid.ts';
import type { Grid } from '../puzzle/grid.ts';
import type { Layout } from '../puzzle/layout.ts';
import { LEVELS, type Level } from '../puzzle/levels.ts';
import { ALL_TECHNIQUE_IDS, techniqueLevel, type TechniqueId } from '../puzzle/techniques.ts';
import { fillSingles } from './finders/singles.ts';
import { easiestStep } from './ladder.ts';
import { SolvingState } from './solving-state.ts';
import { tablesOf } from './tables.ts';

const HARDEST_OF_ALL = ALL_TECHNIQUE_IDS.at(-1);

/** The one meaning of "hardest": of the highest level, the last in the list of techniques. */
export function hardestAmong(layout: Layout, used: readonly TechniqueId[]): TechniqueId | null {
  const levelOf = (id: TechniqueId): number =>
    LEVELS.indexOf(techniqueLevel(id, tablesOf(layout).hasCages));
  const inOrder = ALL_TECHNIQUE_IDS.filter((id) => used.includes(id));
  return inOrder.sort((a, b) => levelOf(a) - levelOf(b)).at(-1) ?? null;
}

/** The hardest technique of the steps that `explain` gives, found without describing them all. */
export function hardestIn(layout: Layout, givens: Grid, ceiling?: Level): TechniqueId | null {
  const state = new SolvingState(layout, candidateGridOf(layout, givens, { unique: true }));
  const used = new Set<TechniqueId>();
  while (state.blanks > 0) {
    const step = easiestStep(state, ceiling);
    if (!step) break;
    if (step.technique === HARDEST_OF_ALL) return step.technique;
    used.add(step.technique);
    state.apply(step);
    // Singles come before any other step, and lead to the same position in any order.
    if (!state.tables.hasCages && step.technique !== 'full-house') {
      fillSingles(state, step.technique === 'hidden-single' ? 'hidden' : 'all');
    }
  }
  return hardestAmong(layout, [...used]);
}
