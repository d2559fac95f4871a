import type { Cell, Digit } from './cells.ts';
import type { Layout } from './layout.ts';

/** A digit for each cell in reading order, 0 for a blank. Nothing is known about its solutions. */
export type Grid = Uint8Array;

/** A grid as a symbol for each cell, with `.` for a blank: the form that is stored and sent. */
export type GridString = string;

/** Givens that are proved to have exactly this one solution. */
export interface Puzzle {
  readonly givens: Grid;
  readonly solution: Grid;
}

const DOT = 46;
const ZERO = 48;
const LETTER_A = 65;

/** For text that the program wrote or validated. People's text goes through formats/. */
export function digitAt(text: GridString, cell: Cell): Digit {
  const code = text.charCodeAt(cell);
  return code >= LETTER_A ? code - LETTER_A + 10 : code > ZERO ? code - ZERO : 0;
}

export function gridOf(text: GridString): Grid {
  const grid = new Uint8Array(text.length);
  for (let cell = 0; cell < text.length; cell++) grid[cell] = digitAt(text, cell);
  return grid;
}

export function gridStringOf(grid: ArrayLike<number>): GridString {
  const codes = new Array<number>(grid.length);
  for (let cell = 0; cell < grid.length; cell++) {
    const digit = grid[cell];
    codes[cell] = digit > 9 ? LETTER_A + digit - 10 : digit ? ZERO + digit : DOT;
  }
  return String.fromCharCode(...codes);
}

export function filledCount(grid: ArrayLike<number>): number {
  let count = 0;
  for (let cell = 0; cell < grid.length; cell++) if (grid[cell]) count++;
  return count;
}

/** Every cell whose digit stands again among its peers. */
export const repeatedCells = ({ cells, peers }: Layout, grid: ArrayLike<number>): Cell[] =>
  cells.filter((cell) => grid[cell] !== 0 && peers[cell].some((peer) => grid[peer] === grid[cell]));

/** The repeats that are likeliest to be wrong: those with as many twins as any one of their twins. */
export function implicatedCells({ cells, peers }: Layout, grid: Grid): Cell[] {
  const twins = cells.map((cell) =>
    grid[cell] ? peers[cell].filter((peer) => grid[peer] === grid[cell]) : [],
  );
  return cells.filter((cell) =>
    twins[cell].some((twin) => twins[twin].length <= twins[cell].length),
  );
}
