import type { Cell } from '../../puzzle/cells.ts';
import type { Layout } from '../../puzzle/layout.ts';
import type { Symmetry } from '../../puzzle/puzzle-request.ts';

/** Gives the cell that a symmetry pairs with each, which may be itself. */
export const partnersUnder = (
  { cells, size, columnOf }: Layout,
  symmetry: Symmetry,
): ((cell: Cell) => Cell) =>
  ({
    none: (cell: Cell) => cell,
    rotational: (cell: Cell) => cells.length - 1 - cell,
    mirror: (cell: Cell) => cell + size - 1 - 2 * columnOf(cell),
  })[symmetry];
