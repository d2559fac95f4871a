import { sumCellOf } from '../../../../src-shared/puzzle/cages.ts';
import type { Cell } from '../../../../src-shared/puzzle/cells.ts';
import type { Layout } from '../../../../src-shared/puzzle/layout.ts';
import { rulesProblems, type RulesProblem } from '../../../../src-shared/puzzle/rules-problems.ts';
import { t } from '../../../../src-shared/text/index.ts';
import { rulesProblemMessage } from '../../../../src-shared/text/kinds.ts';
import { message, type Message } from '../../../../src-shared/text/message.ts';
import { cellMessage } from '../../../../src-shared/text/places.ts';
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

/** A cage of a photo has no sum until one is read or typed. */
export const faultMessage = (fault: RulesProblem, layout: Layout): Message =>
  fault.kind === 'cage-sum' && fault.sum === 0
    ? message('cages.noSum', { cell: cellMessage(layout, sumCellOf(fault)) })
    : rulesProblemMessage(fault);

export const sumPrompt = ({ least, most }: { least: number; most: number }): string =>
  least === most ? t('cages.typeOnlySum', { sum: least }) : t('cages.typeSum', { least, most });

/** What is wrong with the rules. Until Check is pressed, what is merely not drawn yet is left out. */
export function faultsOf({ rules, layer, caret, entered }: Draft): RulesProblem[] {
  const hasLooseCells = rules.regions?.includes(NO_REGION);
  const isUnderWay = layer === 'regions' && hasLooseCells && !entered;
  return rulesProblems(rules).filter((problem) => {
    if (problem.kind === 'no-region') return !isUnderWay;
    if (problem.kind !== 'region-size' && problem.kind !== 'region-pieces') return true;
    const { cells } = problem;
    if (cells.length === 0) return !hasLooseCells;
    if (!isUnderWay || cells.length >= rules.size) return true;
    return problem.kind === 'region-size' && !cells.includes(caret.cell);
  });
}
