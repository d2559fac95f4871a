import { digitsIn, type BoardState } from './board-state.ts';
import { bitOf, candidatesOf, digitsOf, hasDigit, type Mask } from './candidates.ts';
import type { Cell, Digit } from './cells.ts';
import { digitAt, type GridString } from './grid.ts';
import type { Layout } from './layout.ts';

const notesIn = (board: BoardState): Mask[] =>
  board.map(({ digit, corner, centre }) => (digit ? 0 : corner | centre));

const areFull = (board: BoardState): boolean =>
  board.every(({ digit, corner, centre }) => digit || corner || centre);

/**
 * A file has no record of strikes. But if it has notes in every blank, it is a grid of candidates,
 * and those that it leaves out have been struck.
 */
export function withStrikesOfFile(layout: Layout, board: BoardState): BoardState {
  if (!areFull(board)) return board;
  const [possible, notes] = [candidatesOf(layout, digitsIn(board)), notesIn(board)];
  return board.map((state, cell) => ({ ...state, struck: possible[cell] & ~notes[cell] }));
}

/**
 * For each cell, the notes that claim to hold its answer, so that a hint can point out a missing
 * one. Many players use corner notes to say only "in this box, the 4 is here or there". Where they
 * are true when read that way, they claim nothing and are left out.
 */
export function claimedNotes(layout: Layout, board: BoardState, solution: GridString): Mask[] {
  const notes = notesIn(board);
  if (areFull(board)) return notes;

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

/**
 * The notes that an open hint goes by: those claimed when it was asked for, with any corrections.
 * Notes written since may be half finished, and faulting them would give answers away unasked.
 */
export function stillClaimed(
  layout: Layout,
  board: BoardState,
  solution: GridString,
  whenAsked: readonly Mask[],
): Mask[] {
  const now = claimedNotes(layout, board, solution);
  return whenAsked.map((mask, cell) =>
    mask && !hasDigit(mask, digitAt(solution, cell)) ? now[cell] : mask,
  );
}
