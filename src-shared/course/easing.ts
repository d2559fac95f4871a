import { explain } from '../logic/explain.ts';
import { hardestAmong } from '../logic/hardest.ts';
import { candidateGridOf } from '../puzzle/candidate-grid.ts';
import { filledCount, type Grid, type Puzzle } from '../puzzle/grid.ts';
import type { Layout } from '../puzzle/layout.ts';
import { techniqueLevel, type TechniqueId } from '../puzzle/techniques.ts';
import { shuffled, type Random } from '../random.ts';

/** Whether a lesson's puzzle must do without a technique. */
type TooHard = (other: TechniqueId) => boolean;

export const harderThan =
  (layout: Layout, technique: TechniqueId): TooHard =>
  (other) =>
    hardestAmong(layout, [technique, other]) !== technique;

/**
 * How far a puzzle is from having the technique as its hardest step: the blanks that are left at
 * each step that is too hard, and at the end. Infinity if it does not use the technique.
 */
function excessOf(
  layout: Layout,
  givens: Grid,
  technique: TechniqueId,
  isTooHard: TooHard,
): number {
  const level = techniqueLevel(technique, Boolean(layout.rules.cages));
  const { steps } = explain(layout, candidateGridOf(layout, givens, { unique: true }), level);
  if (!steps.some((step) => step.technique === technique)) return Infinity;
  let blanks = givens.length - filledCount(givens);
  let excess = 0;
  for (const step of steps) {
    if (isTooHard(step.technique)) excess += blanks;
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
  isTooHard = harderThan(layout, technique),
): Grid | undefined {
  let { givens } = puzzle;
  let excess = excessOf(layout, givens, technique, isTooHard);
  for (const cell of shuffled(layout.cells, random)) {
    if (excess === 0) break;
    if (givens[cell]) continue;
    const more = givens.with(cell, puzzle.solution[cell]);
    const left = excessOf(layout, more, technique, isTooHard);
    if (left < excess) [givens, excess] = [more, left];
  }
  return excess === 0 ? givens : undefined;
}
