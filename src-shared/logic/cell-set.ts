import type { Candidate, Cell, Digit } from '../puzzle/cells.ts';

/** Some cells of a grid. Sets that meet come from one `CellSetMaker`, and so are of one class. */
export interface CellSet {
  common(other: this): CellSet;
  overlaps(other: this): boolean;
  isWithin(other: this): boolean;
  /** In reading order. */
  cells(): Cell[];
}

export interface CellSetMaker {
  of(cells: readonly Cell[]): CellSet;
  /** From a mask of columns for each row: the first at `start`, and the rest `stride` apart. */
  fromRows(masks: Uint16Array, start: number, stride: number): CellSet;
}

export const candidatesAt = (set: CellSet, digit: Digit): Candidate[] =>
  set.cells().map((cell) => ({ cell, digit }));
