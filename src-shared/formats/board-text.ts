import type { BoardText } from '../puzzle/board-text.ts';
import { gridOf, gridStringOf } from '../puzzle/grid.ts';
import { digitsIn, withProgress } from './position.ts';
import type { ParsedPuzzle } from './reading.ts';

export const parsedPuzzleOf = ({ givens, digits, notes, name }: BoardText): ParsedPuzzle => ({
  ...withProgress(
    gridOf(givens),
    digits ? gridOf(digits) : undefined,
    notes && Uint16Array.from(notes),
  ),
  name,
});

export const boardTextOf = (puzzle: ParsedPuzzle): BoardText => ({
  givens: gridStringOf(puzzle.givens),
  digits: puzzle.placed && gridStringOf(digitsIn(puzzle)),
  notes: puzzle.notes && [...puzzle.notes],
  name: puzzle.name,
});
