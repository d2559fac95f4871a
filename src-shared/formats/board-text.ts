import { gridOf, lineOf, type Line } from '../grid/grid.ts';
import { digitsIn, withProgress } from './position.ts';
import type { Position } from './reading.ts';

/** A position in the plain form that is stored and sent between processes. */
export interface BoardText {
  readonly givens: Line;
  /** The player's digits. It may hold the givens too. */
  readonly digits?: Line;
  /** One mask a cell. */
  readonly notes?: number[];
  readonly name?: string;
}

export const positionFrom = ({ givens, digits, notes, name }: BoardText): Position => ({
  ...withProgress(
    gridOf(givens),
    digits ? gridOf(digits) : undefined,
    notes && Uint16Array.from(notes),
  ),
  name,
});

export const boardTextOf = (position: Position): BoardText => ({
  givens: lineOf(position.givens),
  digits: position.placed && lineOf(digitsIn(position)),
  notes: position.notes && [...position.notes],
  name: position.name,
});
