import { PEERS } from '../classic/houses.ts';
import type { Candidate, Cell, Digit } from '../puzzle/cells.ts';
import { lowestIndex } from './bits.ts';

/** Any of the 81 cells, as 27 bits for each band of three rows. */
export interface CellSet {
  readonly top: number;
  readonly middle: number;
  readonly bottom: number;
}

export function setOf(cells: readonly Cell[]): CellSet {
  const set = { top: 0, middle: 0, bottom: 0 };
  for (const cell of cells) {
    if (cell < 27) set.top |= 1 << cell;
    else if (cell < 54) set.middle |= 1 << (cell - 27);
    else set.bottom |= 1 << (cell - 54);
  }
  return set;
}

export function cellsIn({ top, middle, bottom }: CellSet): Cell[] {
  const cells: Cell[] = [];
  for (let rest = top; rest; rest &= rest - 1) cells.push(lowestIndex(rest));
  for (let rest = middle; rest; rest &= rest - 1) cells.push(27 + lowestIndex(rest));
  for (let rest = bottom; rest; rest &= rest - 1) cells.push(54 + lowestIndex(rest));
  return cells;
}

export const candidatesAt = (set: CellSet, digit: Digit): Candidate[] =>
  cellsIn(set).map((cell) => ({ cell, digit }));

export const common = (a: CellSet, b: CellSet): CellSet => ({
  top: a.top & b.top,
  middle: a.middle & b.middle,
  bottom: a.bottom & b.bottom,
});

export const overlap = (a: CellSet, b: CellSet): boolean =>
  ((a.top & b.top) | (a.middle & b.middle) | (a.bottom & b.bottom)) !== 0;

export const within = (a: CellSet, b: CellSet): boolean =>
  ((a.top & ~b.top) | (a.middle & ~b.middle) | (a.bottom & ~b.bottom)) === 0;

export const PEER_SETS: readonly CellSet[] = PEERS.map(setOf);

/** The cells that see every one of these, of which there is at least one. */
export function seenByAll(cells: readonly Cell[]): CellSet {
  let seen = PEER_SETS[cells[0]];
  for (let index = 1; index < cells.length; index++) seen = common(seen, PEER_SETS[cells[index]]);
  return seen;
}
