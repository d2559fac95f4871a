import { DIGITS } from '../cells.ts';
import { FIRST_BOX, HOUSES_OF } from '../houses.ts';
import { countOf } from '../../puzzle/candidates.ts';
import type { Digit } from '../../puzzle/cells.ts';
import type { House } from '../../puzzle/layout.ts';
import type { Step } from '../../puzzle/step.ts';
import type { SolvingState } from '../../logic/solving-state.ts';
import { intersections } from '../../logic/finders/intersections.ts';
import { hiddenSubsets } from '../../logic/finders/subsets.ts';

// Sudoku Explainer rates a step lower when it uncovers a hidden single at once, since a player needs
// no notes for that. It then places the digit and forgets the eliminations.

function* uncovered(
  state: SolvingState,
  step: Step,
  rating: number,
  house: House,
  digit: Digit,
): Iterable<Step> {
  const before = state.places(house, digit);
  let after = before;
  for (const out of step.eliminations)
    if (out.digit === digit) after &= ~state.tables.slotOf(house, out.cell);
  if (after === before || countOf(after) !== 1) return;
  const [cell] = state.tables.cellsAt(house, after);
  yield { ...step, rating, placements: [{ cell, digit }], eliminations: [] };
}

export function* directIntersections(
  state: SolvingState,
  technique: 'pointing' | 'claiming',
): Iterable<Step> {
  for (const step of intersections(state, technique)) {
    const { base, digit } = step.evidence;
    // The single lies in another house of the base's kind: a box, a row or a column.
    const kind = Math.floor(base / 9);
    for (const house of new Set(step.eliminations.map(({ cell }) => HOUSES_OF[cell][kind]))) {
      yield* uncovered(state, step, base >= FIRST_BOX ? 1.7 : 1.9, house, digit);
    }
  }
}

export function* directHiddenSubsets(state: SolvingState, size: 2 | 3): Iterable<Step> {
  for (const step of hiddenSubsets(state, size)) {
    for (const digit of DIGITS) {
      yield* uncovered(state, step, size === 2 ? 2 : 2.5, step.evidence.house, digit);
    }
  }
}
