import { boxOf } from '../../../src-shared/classic/cells.ts';
import { FIRST_BOX, HOUSES } from '../../../src-shared/classic/houses.ts';
import type { BoardState } from '../../../src-shared/puzzle/board-state.ts';
import { bitOf, digitsOf, hasDigit, type Mask } from '../../../src-shared/puzzle/candidates.ts';
import type { Cell, Digit } from '../../../src-shared/puzzle/cells.ts';
import type { GridString } from '../../../src-shared/puzzle/grid.ts';

/**
 * For each cell, the notes that claim to hold its answer, so that a hint can point out a missing
 * one. Many players use corner notes to say only "in this box, the 4 is here or there". Where they
 * are true when read that way, they claim nothing and are left out.
 */
export function claimedNotes(position: BoardState, solution: GridString): Mask[] {
  const notes = position.map(({ digit, corner, centre }) => (digit ? 0 : corner | centre));
  if (position.every(({ digit }, cell) => digit || notes[cell])) return notes;

  function isTrueOfBox(cell: Cell, digit: Digit): boolean {
    const marked = HOUSES[FIRST_BOX + boxOf(cell)].filter((other) => hasDigit(notes[other], digit));
    return marked.length === 0 || marked.some((other) => Number(solution[other]) === digit);
  }

  return notes.map((mask, cell) => {
    const inQuestion = digitsOf(mask | bitOf(Number(solution[cell])));
    const speaksOfBox =
      !position[cell].centre && inQuestion.every((digit) => isTrueOfBox(cell, digit));
    return speaksOfBox ? 0 : mask;
  });
}
