import type { BoardText } from '../puzzle/board-text.ts';
import { gridOf, gridStringOf } from '../puzzle/grid.ts';
import { isClassic } from '../puzzle/rules.ts';
import { digitsIn, withProgress } from './position.ts';
import type { ParsedPuzzle } from './reading.ts';

export const parsedPuzzleOf = ({
  rules,
  givens,
  digits,
  notes,
  name,
}: BoardText): ParsedPuzzle => ({
  ...(rules && !isClassic(rules) && { rules }),
  ...withProgress(
    gridOf(givens),
    digits ? gridOf(digits) : undefined,
    notes && Uint16Array.from(notes),
  ),
  name,
});

export const boardTextOf = (puzzle: ParsedPuzzle): BoardText => ({
  ...(puzzle.rules && { rules: puzzle.rules }),
  givens: gridStringOf(puzzle.givens),
  digits: puzzle.placed && gridStringOf(digitsIn(puzzle)),
  notes: puzzle.notes && [...puzzle.notes],
  name: puzzle.name,
});
