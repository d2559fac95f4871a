/** A cell's place in reading order, from 0. */
export type Cell = number;

/** From 1 to the puzzle's size; where a cell may be blank, 0 stands for that. */
export type Digit = number;

/** A digit in a cell: a placement, an elimination or a node of a chain. */
export interface Candidate {
  readonly cell: Cell;
  readonly digit: Digit;
}

const SYMBOLS = '.123456789ABCDEFG';

/** How a digit is written: `1` to `9`, then `A` to `G`, and `.` for a blank. */
export const symbolOf = (digit: Digit): string => SYMBOLS[digit];

/** How a typed move names the columns. */
export const COLUMN_LETTERS = 'abcdefghijklmnop';

/** `r1c1` to `r16c16`, as records and the command line write a cell of a grid of this size. */
export const cellName = ({ size }: { readonly size: number }, cell: Cell): string =>
  `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
