import { cellAt, CELLS, columnOf, rowOf, type Cell } from '../grid/cells.ts';

export const SYMMETRIES = ['none', 'rotational', 'mirror'] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

/** For each cell, the one that is a clue whenever it is. A cell may be its own partner. */
export const PARTNERS: Readonly<Record<Symmetry, readonly Cell[]>> = {
  none: CELLS,
  rotational: CELLS.map((cell) => 80 - cell),
  mirror: CELLS.map((cell) => cellAt(rowOf(cell), 8 - columnOf(cell))),
};
