import { gridOf, gridStringOf, type GridString } from '../puzzle/grid.ts';
import { digitsIn, withProgress } from './position.ts';
import type { ParsedPuzzle } from './reading.ts';

/** A position in the plain form that is stored and sent between processes. */
export interface BoardText {
  readonly givens: GridString;
  /** The player's digits. It may hold the givens too. */
  readonly digits?: GridString;
  /** One mask a cell. */
  readonly notes?: number[];
  readonly name?: string;
}

export const parsedPuzzleOf = ({ givens, digits, notes, name }: BoardText): ParsedPuzzle => ({
  ...withProgress(
    gridOf(givens),
    digits ? gridOf(digits) : undefined,
    notes && Uint16Array.from(notes),
  ),
  name,
});

export const boardTextOf = (position: ParsedPuzzle): BoardText => ({
  givens: gridStringOf(position.givens),
  digits: position.placed && gridStringOf(digitsIn(position)),
  notes: position.notes && [...position.notes],
  name: position.name,
});
