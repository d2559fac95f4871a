import { CELLS, type Cell } from './cells.ts';
import { PEERS } from './houses.ts';

/** 81 digits in reading order, 0 for a blank. Nothing is known about its solutions. */
export type Grid = Uint8Array;

/** A grid as 81 characters with `.` for a blank: the form that is stored, sent and printed. */
export type Line = string;

/** Givens that are proved to have exactly this one solution. */
export interface Puzzle {
  readonly givens: Grid;
  readonly solution: Grid;
}

export const LINE_PATTERN = /^[1-9.]{81}$/;
export const EMPTY_LINE: Line = '.'.repeat(81);

const ZERO = 48;
const DOT = 46;

export const emptyGrid = (): Grid => new Uint8Array(81);

/** For a line that the program wrote or validated. People's text goes through formats/. */
export function gridOf(line: Line): Grid {
  const grid = emptyGrid();
  for (let cell = 0; cell < 81; cell++) {
    const code = line.charCodeAt(cell);
    if (code > ZERO) grid[cell] = code - ZERO;
  }
  return grid;
}

export function lineOf(grid: ArrayLike<number>): Line {
  const codes = new Array<number>(81);
  for (let cell = 0; cell < 81; cell++) codes[cell] = grid[cell] ? ZERO + grid[cell] : DOT;
  return String.fromCharCode(...codes);
}

export function filledCount(grid: ArrayLike<number>): number {
  let count = 0;
  for (let cell = 0; cell < 81; cell++) if (grid[cell]) count++;
  return count;
}

/** Every cell whose digit stands again in its row, column or box. */
export const repeatedCells = (grid: ArrayLike<number>): Cell[] =>
  CELLS.filter((cell) => grid[cell] !== 0 && PEERS[cell].some((peer) => grid[peer] === grid[cell]));
