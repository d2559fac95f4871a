import type { Mask } from '../puzzle/candidates.ts';
import type { Cell, Digit } from '../puzzle/cells.ts';
import { CLASSIC } from '../puzzle/layout.ts';

// The classic layout as constants and plain arithmetic, for code whose speed rests on 9×9.

export const CELLS: readonly Cell[] = CLASSIC.cells;
export const DIGITS: readonly Digit[] = CLASSIC.digits;
export const ALL_DIGITS: Mask = CLASSIC.allDigits;

/** Rows, columns and boxes count from 0 here, and from 1 wherever a person reads them. */
export const rowOf = (cell: Cell): number => (cell / 9) | 0;
export const columnOf = (cell: Cell): number => cell % 9;
export const boxOf = (cell: Cell): number => ((cell / 27) | 0) * 3 + (((cell % 9) / 3) | 0);
export const cellAt = (row: number, column: number): Cell => row * 9 + column;
