import type { Cell } from './cells.ts';

/** Cells whose digits differ and add up to the sum. */
export interface Cage {
  readonly sum: number;
  readonly cells: readonly Cell[];
}

/** What kind of Sudoku a puzzle is, as plain data that can be stored and sent. The fields combine. */
export interface Rules {
  /** The cells in a row, from 4 to 16. */
  readonly size: number;
  /** A jigsaw's regions, in place of boxes: each cell's region as a symbol, `1` to `G`. */
  readonly regions?: string;
  /** Each of the two long diagonals holds every digit once. */
  readonly diagonals?: boolean;
  /** So does each of Windoku's extra boxes. */
  readonly windows?: boolean;
  readonly cages?: readonly Cage[];
}

export const SMALLEST_SIZE = 4;
export const LARGEST_SIZE = 16;

export const CLASSIC_RULES: Rules = { size: 9 };

export const isClassic = ({ size, regions, diagonals, windows, cages }: Rules): boolean =>
  size === 9 && !regions && !diagonals && !windows && !cages?.length;

/** The same text for the same rules, however their cages are ordered. */
export function rulesKey({ size, regions = '', diagonals, windows, cages = [] }: Rules): string {
  const cageKeys = cages.map(({ sum, cells }) => `${sum}:${cells.toSorted((a, b) => a - b)}`);
  return [size, regions, diagonals ? 'x' : '', windows ? 'w' : '', ...cageKeys.sort()].join(' ');
}

export const isSudokuSize = (size: number): boolean =>
  Number.isInteger(size) && size >= SMALLEST_SIZE && size <= LARGEST_SIZE;
