import { boxOf, CELLS, columnOf, rowOf, type Cell } from './cells.ts';

/** An index into HOUSES: rows are 0 to 8, columns 9 to 17, boxes 18 to 26. */
export type House = number;

export const FIRST_COLUMN: House = 9;
export const FIRST_BOX: House = 18;

/** Each cell's row, column and box. */
export const HOUSES_OF: readonly (readonly House[])[] = CELLS.map((cell) => [
  rowOf(cell),
  FIRST_COLUMN + columnOf(cell),
  FIRST_BOX + boxOf(cell),
]);

/** Each house's nine cells, in reading order. */
export const HOUSES: readonly (readonly Cell[])[] = (() => {
  const houses = Array.from({ length: 27 }, (): Cell[] => []);
  for (const cell of CELLS) for (const house of HOUSES_OF[cell]) houses[house].push(cell);
  return houses;
})();

/** Whether two different cells share a house. */
export const sees = (a: Cell, b: Cell): boolean =>
  a !== b && (rowOf(a) === rowOf(b) || columnOf(a) === columnOf(b) || boxOf(a) === boxOf(b));

/** The 20 cells that each cell sees. */
export const PEERS: readonly (readonly Cell[])[] = HOUSES_OF.map(([row, column, box], cell) => {
  const seen = new Set(Uint8Array.from(HOUSES[row].concat(HOUSES[column], HOUSES[box])).sort());
  seen.delete(cell);
  return [...seen];
});

/** `row 3`, `column 9` or `box 1`. */
export const houseWords = (house: House): string =>
  `${house < FIRST_COLUMN ? 'row' : house < FIRST_BOX ? 'column' : 'box'} ${(house % 9) + 1}`;
