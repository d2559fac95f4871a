import { DIGITS } from '../../classic/cells.ts';
import { FIRST_BOX, HOUSES_OF } from '../../classic/houses.ts';
import { countOf } from '../../puzzle/candidates.ts';
import type { Digit } from '../../puzzle/cells.ts';
import type { House } from '../../puzzle/layout.ts';
import type { Step } from '../../puzzle/step.ts';
import { cellsAt, slotOf } from '../bits.ts';
import type { Sheet } from '../sheet.ts';
import { intersections } from './intersections.ts';
import { hiddenSubsets } from './subsets.ts';

// Sudoku Explainer rates a step lower when it uncovers a hidden single at once, since a player needs
// no notes for that. It then places the digit and forgets the eliminations.

function* uncovered(
  sheet: Sheet,
  step: Step,
  rating: number,
  house: House,
  digit: Digit,
): Iterable<Step> {
  const before = sheet.places(house, digit);
  let after = before;
  for (const out of step.eliminations) if (out.digit === digit) after &= ~slotOf(house, out.cell);
  if (after === before || countOf(after) !== 1) return;
  const [cell] = cellsAt(house, after);
  yield { ...step, rating, placements: [{ cell, digit }], eliminations: [] };
}

export function* directIntersections(
  sheet: Sheet,
  technique: 'pointing' | 'claiming',
): Iterable<Step> {
  for (const step of intersections(sheet, technique)) {
    const { base, digit } = step.evidence;
    // The single lies in another house of the base's kind: a box, a row or a column.
    const kind = Math.floor(base / 9);
    for (const house of new Set(step.eliminations.map(({ cell }) => HOUSES_OF[cell][kind]))) {
      yield* uncovered(sheet, step, base >= FIRST_BOX ? 1.7 : 1.9, house, digit);
    }
  }
}

export function* directHiddenSubsets(sheet: Sheet, size: 2 | 3): Iterable<Step> {
  for (const step of hiddenSubsets(sheet, size)) {
    for (const digit of DIGITS) {
      yield* uncovered(sheet, step, size === 2 ? 2 : 2.5, step.evidence.house, digit);
    }
  }
}
