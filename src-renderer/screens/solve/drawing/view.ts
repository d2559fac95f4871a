import { cageAt } from '../../../../src-shared/puzzle/cages.ts';
import type { Cell } from '../../../../src-shared/puzzle/cells.ts';
import type { Layout } from '../../../../src-shared/puzzle/layout.ts';
import { rulesProblems, type RulesProblem } from '../../../../src-shared/puzzle/rules-problems.ts';
import { draftLayoutOf, NO_REGION } from '../draft-rules.ts';
import type { Draft } from '../draft.ts';
import { cageInHand, withCage } from './cages.ts';

/** The rules as the board draws them, with the open cage among the others. */
export function shownLayoutOf({ rules, layout, openCage }: Draft): Layout {
  const hasLooseCells = rules.regions?.includes(NO_REGION);
  if (!openCage && !hasLooseCells) return layout;
  const shown = openCage ? withCage(rules, openCage) : rules;
  // A cell in no region would take its diagonal or window for one.
  return draftLayoutOf(hasLooseCells ? { ...shown, diagonals: false, windows: false } : shown);
}

/** The cage in hand, with the cursor last. */
export function selectedCageOf(draft: Draft): Cell[] {
  const { cell } = draft.caret;
  return [...cageInHand(draft).cells.filter((other) => other !== cell), cell];
}

export const isCageChosen = ({ rules, openCage, caret }: Draft): boolean =>
  !openCage && cageAt(rules, caret.cell) !== undefined;

/** What is wrong with the rules, leaving out what has merely not been drawn yet. */
export function faultsOf({ rules, layer, caret }: Draft): RulesProblem[] {
  const isUnderWay = layer === 'regions' && rules.regions?.includes(NO_REGION);
  return rulesProblems(rules).filter((problem) => {
    if (!isUnderWay) return true;
    if (problem.kind === 'no-region') return false;
    if (problem.kind !== 'region-size' && problem.kind !== 'region-pieces') return true;
    const { cells } = problem;
    const isBeingDrawn = cells.length === 0 || cells.includes(caret.cell);
    return cells.length >= rules.size || (!isBeingDrawn && problem.kind === 'region-size');
  });
}
