import type { BoardState } from '../../../src-shared/puzzle/board-state.ts';
import { bitOf, digitsOf, hasDigit, type Mask } from '../../../src-shared/puzzle/candidates.ts';
import type { Cell, Digit } from '../../../src-shared/puzzle/cells.ts';
import { digitAt, type GridString } from '../../../src-shared/puzzle/grid.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';

/**
 * For each cell, the notes that claim to hold its answer, so that a hint can point out a missing
 * one. Many players use corner notes to say only "in this box, the 4 is here or there". Where they
 * are true when read that way, they claim nothing and are left out.
 */
export function claimedNotes(layout: Layout, board: BoardState, solution: GridString): Mask[] {
  const notes = board.map(({ digit, corner, centre }) => (digit ? 0 : corner | centre));
  if (board.every(({ digit }, cell) => digit || notes[cell])) return notes;

  function isTrueOfBox(cell: Cell, digit: Digit): boolean {
    const marked = layout.houses[layout.regionOf(cell)].filter((other) =>
      hasDigit(notes[other], digit),
    );
    return marked.length === 0 || marked.some((other) => digitAt(solution, other) === digit);
  }

  return notes.map((mask, cell) => {
    const inQuestion = digitsOf(mask | bitOf(digitAt(solution, cell)));
    const speaksOfBox =
      !board[cell].centre && inQuestion.every((digit) => isTrueOfBox(cell, digit));
    return speaksOfBox ? 0 : mask;
  });
}
