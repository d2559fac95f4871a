// Entering a Killer's cages. The cursor waits in the first cell that has no cage, which is where a
// paper prints the next sum. Arrows add cells, and the sum's last digit closes the cage.
import { cageAt, sumCellOf, sumRange } from '../../../../src-shared/puzzle/cages.ts';
import type { Cell, Digit } from '../../../../src-shared/puzzle/cells.ts';
import { cageProblems } from '../../../../src-shared/puzzle/rules-problems.ts';
import type { Cage, Rules } from '../../../../src-shared/puzzle/rules.ts';
import { rulesProblemMessage } from '../../../../src-shared/text/kinds.ts';
import { message } from '../../../../src-shared/text/message.ts';
import { cellMessage } from '../../../../src-shared/text/places.ts';
import { uncagedCells } from '../draft-rules.ts';
import { afterAction, withRules, type Draft, type OpenCage } from '../draft.ts';
import type { Typed } from '../typing.ts';

/** The cage takes its cells from any others. Cages and their cells are kept in reading order. */
export function withCage(rules: Rules, { sum, cells }: Cage): Rules {
  const others = (rules.cages ?? [])
    .map((cage) => ({ ...cage, cells: cage.cells.filter((cell) => !cells.includes(cell)) }))
    .filter((cage) => cage.cells.length > 0);
  const cages = [...others, { sum, cells: cells.toSorted((a, b) => a - b) }];
  return { ...rules, cages: cages.sort((a, b) => sumCellOf(a) - sumCellOf(b)) };
}

/** The open cage, or else the one under the cursor, or else the cursor's cell alone. */
export const cageInHand = ({ rules, openCage, caret }: Draft): OpenCage =>
  openCage ?? { cells: cageAt(rules, caret.cell)?.cells ?? [caret.cell], sum: 0 };

const at = (draft: Draft, cell: Cell, openCage?: OpenCage): Draft => ({
  ...draft,
  openCage,
  caret: { cell, typed: false },
});

function close(draft: Draft, { cells, sum }: OpenCage): Typed {
  const unsummed = { ...draft, openCage: { cells, sum: 0 } };
  if (sum === 0) return { draft: unsummed, refusal: message('cages.needsSum') };
  const [problem] = cageProblems(draft.rules.size, [{ cells, sum }]);
  if (problem) return { draft: unsummed, refusal: rulesProblemMessage(problem) };

  const rules = withCage(draft.rules, { cells, sum });
  const free = uncagedCells(rules);
  const keepsCells = free.length === uncagedCells(draft.rules).length;
  const entered = free.length === 0 || (draft.entered && keepsCells);
  const caret = { cell: free.at(0) ?? draft.caret.cell, typed: false };
  const shared = cells.find((cell) =>
    cageAt(draft.rules, cell)?.cells.some((other) => !cells.includes(other)),
  );
  // Undo gives back a new cage's cells, ready for another sum.
  const before = keepsCells ? { ...draft, openCage: undefined } : unsummed;
  return {
    draft: withRules(before, rules, { entered, caret }),
    refusal:
      shared === undefined
        ? undefined
        : message('cages.taken', { cell: cellMessage(draft.layout, shared) }),
  };
}

/** A sum that no further digit could make possible is finished, so a 9×9 cage needs no Enter. */
export function afterSumDigit(draft: Draft, digit: Digit): Typed {
  if (digit > 9) return { draft };
  const { cells, sum: typed, sumCameFirst } = cageInHand(draft);
  if (sumCameFirst) {
    const closed = close(draft, { cells, sum: typed });
    const goesOn = !closed.refusal && uncagedCells(closed.draft.rules).length > 0;
    return goesOn ? afterSumDigit(closed.draft, digit) : closed;
  }
  const sum = typed * 10 + digit;
  const { size } = draft.rules;
  // One new cell may be the first of many, for those who type the sum before the shape.
  const mayGrow = cells.length === 1 && !cageAt(draft.rules, cells[0]);
  const { least, most } = sumRange(size, mayGrow ? size : cells.length);
  const awaitsDigit = sum * 10 <= most || (sum < least && sum < 10);
  return awaitsDigit || (mayGrow && sum <= most)
    ? { draft: { ...draft, openCage: { cells, sum } } }
    : close(draft, { cells, sum });
}

/** Closes the open cage, or else goes to the first cell that has none. */
export function afterCageEnter(draft: Draft): Typed {
  if (draft.openCage) return close(draft, draft.openCage);
  return { draft: at(draft, uncagedCells(draft.rules).at(0) ?? draft.caret.cell) };
}

/** The cursor goes elsewhere. A cage that has its sum is kept, and one without is dropped. */
export function afterCageLeft(draft: Draft, cell: Cell): Typed {
  const left = draft.openCage?.sum ? close(draft, draft.openCage) : { draft };
  return { ...left, draft: at(left.draft, cell) };
}

/** For when the user turns to something else. */
export const withoutOpenCage = (draft: Draft): Draft =>
  draft.openCage ? afterCageLeft(draft, draft.caret.cell).draft : draft;

/** Adds a cell to the cage in hand, even one of another cage. */
export function afterCageCell(draft: Draft, cell: Cell): Typed {
  const open = cageInHand(draft);
  if (open.cells.includes(cell)) return { draft: at(draft, cell, open) };
  const { size } = draft.rules;
  if (open.cells.length >= size) return { draft, refusal: message('cages.full', { size }) };
  const cells = [...open.cells, cell];
  return { draft: at(draft, cell, { cells, sum: open.sum, sumCameFirst: open.sum > 0 }) };
}

/** A drag draws a cage afresh, from the cell where it began. */
export function afterCageDrag(draft: Draft, cell: Cell): Typed {
  const openCage = draft.openCage ?? { cells: [draft.caret.cell], sum: 0 };
  return afterCageCell({ ...draft, openCage }, cell);
}

/** An arrow adds a free cell to a new cage. From a finished cage it only moves. */
export function afterCageArrow(draft: Draft, cell: Cell): Typed {
  const { rules, openCage, caret } = draft;
  const isTaken = cageAt(rules, cell) !== undefined && !openCage?.cells.includes(cell);
  if (openCage && !openCage.sum && isTaken) {
    return { draft, refusal: message('cages.overlap', { cell: cellMessage(draft.layout, cell) }) };
  }
  const onlyMoves = isTaken || (cageAt(rules, caret.cell) && (!openCage || openCage.sum > 0));
  return onlyMoves ? afterCageLeft(draft, cell) : afterCageCell(draft, cell);
}

function withoutCell(draft: Draft, open: OpenCage, cell: Cell): Draft {
  const cells = open.cells.filter((other) => other !== cell);
  const last = cells.at(-1);
  return last === undefined ? at(draft, cell) : at(draft, last, { ...open, cells });
}

/** A cell joins the cage in hand, or leaves it. */
export function afterCageToggle(draft: Draft, cell: Cell): Typed {
  const open = cageInHand(draft);
  if (!open.cells.includes(cell)) return afterCageCell(draft, cell);
  const cage = draft.openCage ? undefined : cageAt(draft.rules, cell);
  if (!cage) return { draft: withoutCell(draft, open, cell) };
  const cages = draft.rules.cages
    ?.map((other) => ({ ...other, cells: other.cells.filter((member) => member !== cell) }))
    .filter(({ cells }) => cells.length > 0);
  return { draft: at(withRules(draft, { ...draft.rules, cages }, { entered: false }), cell) };
}

/** Drops the open cage, or else deletes the one under the cursor. */
export function afterCageErase(draft: Draft): Typed {
  const { rules, openCage, caret } = draft;
  if (openCage) return { draft: at(draft, openCage.cells[0]) };
  const cage = cageAt(rules, caret.cell);
  if (!cage) return { draft };
  const cages = rules.cages?.filter((other) => other !== cage);
  const erased = withRules(draft, { ...rules, cages }, { entered: false });
  return { draft: at(erased, Math.min(...cage.cells)) };
}

/** Takes back the last key: a digit, a cell, or the closing of the cage before. */
export function afterCageBackspace(draft: Draft): Typed {
  const { rules, openCage, caret, done } = draft;
  if (openCage?.sum && !openCage.sumCameFirst) {
    return { draft: { ...draft, openCage: { ...openCage, sum: Math.floor(openCage.sum / 10) } } };
  }
  if (openCage) {
    return { draft: withoutCell(draft, openCage, openCage.cells[openCage.cells.length - 1]) };
  }
  if (cageAt(rules, caret.cell)) return afterCageErase(draft);
  return { draft: done.at(-1)?.before.openCage ? afterAction(draft, { type: 'undo' }) : draft };
}
