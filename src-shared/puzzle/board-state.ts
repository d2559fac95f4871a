import { CELLS } from '../classic/cells.ts';
import type { Mask } from './candidates.ts';
import type { Cell, Digit } from './cells.ts';
import { gridOf, type Grid, type GridString } from './grid.ts';

/** Everything about one cell that Undo restores. Notes stay, unseen, under a digit. */
export interface CellState {
  readonly digit: Digit;
  readonly corner: Mask;
  readonly centre: Mask;
  /** 1 to 9, or 0 for none. */
  readonly colour: number;
  /** Candidates that applied hints have eliminated, so that none is offered twice. */
  readonly ruledOut: Mask;
}

/** The 81 cells of a game, its givens among them. */
export type BoardState = readonly CellState[];

export interface Change {
  readonly cell: Cell;
  readonly before: CellState;
  readonly after: CellState;
}

export const BLANK: CellState = { digit: 0, corner: 0, centre: 0, colour: 0, ruledOut: 0 };

export const startingBoard = (givens: GridString): BoardState =>
  Array.from(gridOf(givens), (digit) => ({ ...BLANK, digit }));

export const digitsIn = (position: BoardState): Grid =>
  Uint8Array.from(position, (state) => state.digit);

const isSame = (a: CellState, b: CellState): boolean =>
  a.digit === b.digit &&
  a.corner === b.corner &&
  a.centre === b.centre &&
  a.colour === b.colour &&
  a.ruledOut === b.ruledOut;

export const changesBetween = (from: BoardState, to: BoardState): Change[] =>
  CELLS.filter((cell) => !isSame(from[cell], to[cell])).map((cell) => ({
    cell,
    before: from[cell],
    after: to[cell],
  }));

export function withChanges(position: BoardState, changes: readonly Change[]): BoardState {
  const next = [...position];
  for (const { cell, after } of changes) next[cell] = after;
  return next;
}

export const reversed = (changes: readonly Change[]): Change[] =>
  changes.map(({ cell, before, after }) => ({ cell, before: after, after: before }));

/** The cells whose digit is not the solution's. */
export const wrongCells = (position: BoardState, solution: GridString): Cell[] =>
  CELLS.filter((cell) => position[cell].digit && position[cell].digit !== Number(solution[cell]));
