import { boxOf } from '../classic/cells.ts';
import { FIRST_BOX, HOUSES } from '../classic/houses.ts';
import type { Cell } from '../puzzle/cells.ts';
import type { House } from '../puzzle/layout.ts';

/** The three cells that a line and a box share. */
export interface Crossing {
  readonly line: House;
  readonly box: House;
  readonly cells: readonly Cell[];
  /** The two crossings that make up the rest of the line, and of the box, by their index. */
  readonly restOfLine: readonly number[];
  readonly restOfBox: readonly number[];
}

const THIRDS = [0, 1, 2];
const othersThan = (third: number): number[] => [(third + 1) % 3, (third + 2) % 3];

/** Three for each row, then three for each column. */
export const CROSSINGS: readonly Crossing[] = HOUSES.slice(0, FIRST_BOX).flatMap((cells, line) =>
  THIRDS.map((third) => ({
    line,
    box: FIRST_BOX + boxOf(cells[third * 3]),
    cells: cells.slice(third * 3, third * 3 + 3),
    restOfLine: othersThan(third).map((other) => line * 3 + other),
    restOfBox: othersThan(line % 3).map((other) => (line - (line % 3) + other) * 3 + third),
  })),
);
