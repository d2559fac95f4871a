import type { Cell } from '../grid/cells.ts';
import { FIRST_BOX, HOUSES, type House } from '../grid/houses.ts';
import { ALL_HOUSES, slotOf } from './bits.ts';

/** The three cells that a line and a box share. */
export interface Crossing {
  readonly line: House;
  readonly box: House;
  readonly cells: readonly Cell[];
  /** The two crossings that make up the rest of the line, and of the box, by their index. */
  readonly restOfLine: readonly number[];
  readonly restOfBox: readonly number[];
}

const MEETINGS = ALL_HOUSES.slice(0, FIRST_BOX)
  .flatMap((line) =>
    ALL_HOUSES.slice(FIRST_BOX).map((box) => ({
      line,
      box,
      cells: HOUSES[line].filter((cell) => slotOf(box, cell)),
    })),
  )
  .filter(({ cells }) => cells.length > 0);

const restOf = (house: House, taken: readonly Cell[]): number[] =>
  MEETINGS.flatMap(({ cells }, index) =>
    cells.every((cell) => slotOf(house, cell) && !taken.includes(cell)) ? [index] : [],
  );

export const CROSSINGS: readonly Crossing[] = MEETINGS.map(({ line, box, cells }) => ({
  line,
  box,
  cells,
  restOfLine: restOf(line, cells),
  restOfBox: restOf(box, cells),
}));
