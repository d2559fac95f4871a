import { explain } from '../logic/explain.ts';
import { hardestAmong } from '../logic/hardest.ts';
import { candidateGridOf } from '../puzzle/candidate-grid.ts';
import { filledCount, type Grid, type Puzzle } from '../puzzle/grid.ts';
import type { Layout } from '../puzzle/layout.ts';
import type { Step } from '../puzzle/step.ts';
import { techniqueLevel, TECHNIQUES, type TechniqueId } from '../puzzle/techniques.ts';
import { shuffled, type Random } from '../random.ts';
import { MAIN_PATH, taughtBy } from './lessons.ts';

/** On the main path, a step may be neither taught later nor rated higher within its level. */
function tooHardFor(layout: Layout, own: Step): (step: Step) => boolean {
  const { technique, rating } = own;
  if (!MAIN_PATH.includes(technique)) {
    return (step) => hardestAmong(layout, [technique, step.technique]) !== technique;
  }
  const taught = taughtBy(technique);
  return (step) =>
    !taught.includes(step.technique) ||
    (TECHNIQUES[step.technique].level === TECHNIQUES[technique].level && step.rating > rating);
}

/**
 * How far a puzzle is from having the technique as its hardest step: the blanks that are left at
 * each step that is too hard, and at the end. Infinity if it does not use the technique.
 */
function excessOf(layout: Layout, givens: Grid, technique: TechniqueId): number {
  const level = techniqueLevel(technique, Boolean(layout.rules.cages));
  const { steps } = explain(layout, candidateGridOf(layout, givens, { unique: true }), level);
  const uses = steps.filter((step) => step.technique === technique);
  if (uses.length === 0) return Infinity;
  const isTooHard = tooHardFor(
    layout,
    uses.reduce((a, b) => (b.rating > a.rating ? b : a)),
  );
  let blanks = givens.length - filledCount(givens);
  let excess = 0;
  for (const step of steps) {
    if (isTooHard(step)) excess += blanks;
    blanks -= step.placements.length;
  }
  return excess + blanks;
}

/** Adds the clues that take harder steps away and leave the technique's own, if there are such. */
export function eased(
  layout: Layout,
  puzzle: Puzzle,
  technique: TechniqueId,
  random: Random,
): Grid | undefined {
  let { givens } = puzzle;
  let excess = excessOf(layout, givens, technique);
  for (const cell of shuffled(layout.cells, random)) {
    if (excess === 0) break;
    if (givens[cell]) continue;
    const more = givens.with(cell, puzzle.solution[cell]);
    const left = excessOf(layout, more, technique);
    if (left < excess) [givens, excess] = [more, left];
  }
  return excess === 0 ? givens : undefined;
}
