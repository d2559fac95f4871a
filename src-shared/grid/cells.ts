/** 0 to 80, in reading order. */
export type Cell = number;
/** 1 to 9; where a cell may be blank, 0 stands for that. */
export type Digit = number;

/** A digit in a cell: a placement, an elimination or a node of a chain. */
export interface Candidate {
  readonly cell: Cell;
  readonly digit: Digit;
}

export const CELLS: readonly Cell[] = Array.from({ length: 81 }, (_, cell) => cell);
export const DIGITS: readonly Digit[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Rows, columns and boxes count from 0 here, and from 1 wherever a person reads them. */
export const rowOf = (cell: Cell): number => (cell / 9) | 0;
export const columnOf = (cell: Cell): number => cell % 9;
export const boxOf = (cell: Cell): number => ((cell / 27) | 0) * 3 + (((cell % 9) / 3) | 0);
export const cellAt = (row: number, column: number): Cell => row * 9 + column;

/** `r1c1` to `r9c9`, as the command line writes a cell. */
export const cellName = (cell: Cell): string => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;

/** `row 1, column 2`, as the window writes a cell. */
export const cellWords = (cell: Cell): string =>
  `row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;
