import type { Cell } from './cells.ts';
import type { Layout } from './layout.ts';
import type { Symmetry } from './puzzle-request.ts';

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

/** The ways in which setters pair cells: a half turn, two mirrors and two diagonals. */
export function pairingsOf(size: number): Cell[][] {
  const last = size - 1;
  const images: ((row: number, column: number) => Cell)[] = [
    (row, column) => (last - row) * size + last - column,
    (row, column) => row * size + last - column,
    (row, column) => (last - row) * size + column,
    (row, column) => column * size + row,
    (row, column) => (last - column) * size + last - row,
  ];
  return images.map((image) =>
    Array.from({ length: size * size }, (_, cell) => image(Math.floor(cell / size), cell % size)),
  );
}
