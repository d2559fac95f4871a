import type { CandidateGrid } from '../puzzle/candidate-grid.ts';
import type { Explanation } from '../puzzle/engine.ts';
import type { Layout } from '../puzzle/layout.ts';
import type { Level } from '../puzzle/levels.ts';
import type { Step } from '../puzzle/step.ts';
import type { TechniqueId } from '../puzzle/techniques.ts';
import { easiestStep, KILLER_LADDER, LADDER } from './ladder.ts';
import { easiestFirst } from './scale.ts';
import { SolvingState } from './solving-state.ts';

/** A whole solution, by the easiest step each time. */
export function explain(
  layout: Layout,
  position: CandidateGrid,
  ceiling: Level = 'evil',
): Explanation {
  const state = new SolvingState(layout, position);
  const steps: Step[] = [];
  while (state.blanks > 0) {
    const step = easiestStep(state, ceiling);
    if (!step) break;
    steps.push(step);
    state.apply(step);
  }
  return { steps, solved: state.blanks === 0 };
}

const resultOf = ({ placements, eliminations }: Step): string =>
  [placements, eliminations]
    .map((candidates) => candidates.map(({ cell, digit }) => `${cell}=${digit}`).sort())
    .join(';');

/** A technique's uses in a position, none applied: one shortest step for each distinct result. */
export function usesOf(layout: Layout, position: CandidateGrid, technique: TechniqueId): Step[] {
  const state = new SolvingState(layout, position);
  const byResult = new Map<string, Step>();
  const ladder = state.tables.hasCages ? KILLER_LADDER : LADDER;
  for (const strategy of ladder.filter((strategy) => strategy.technique === technique)) {
    for (const step of strategy.find(state)) {
      const result = resultOf(step);
      if (step.rating < (byResult.get(result)?.rating ?? Infinity)) byResult.set(result, step);
    }
  }
  return easiestFirst([...byResult.values()]);
}
