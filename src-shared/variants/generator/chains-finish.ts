import { fillSingles } from '../../logic/finders/singles.ts';
import { LADDER } from '../../logic/ladder.ts';
import { SolvingState } from '../../logic/solving-state.ts';
import { candidateGridOf } from '../../puzzle/candidate-grid.ts';
import type { Grid } from '../../puzzle/grid.ts';
import type { Layout } from '../../puzzle/layout.ts';
import type { TechniqueId } from '../../puzzle/techniques.ts';

const QUICK: readonly TechniqueId[] = ['pointing', 'claiming', 'naked-pair', 'hidden-pair', 'aic'];
const STRATEGIES = LADDER.filter(({ technique }) => QUICK.includes(technique));

/** Describing a step has a cost, and later ones of a batch mostly repeat the first. */
const LARGEST_BATCH = 32;

/** Whether chains are enough for a puzzle. Its hints then never run out, and stay quick. */
export function chainsFinish(layout: Layout, givens: Grid): boolean {
  const state = new SolvingState(layout, candidateGridOf(layout, givens, { unique: true }));
  for (fillSingles(state, 'all'); state.blanks > 0; fillSingles(state, 'all')) {
    const progress = STRATEGIES.some(({ find }) => {
      const batch = [];
      for (const step of find(state)) if (batch.push(step) === LARGEST_BATCH) break;
      for (const step of batch) state.apply(step);
      return batch.length > 0;
    });
    if (!progress) return false;
  }
  return true;
}
