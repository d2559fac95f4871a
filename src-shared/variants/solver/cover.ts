import type { Cell } from '../../puzzle/cells.ts';
import type { Layout } from '../../puzzle/layout.ts';

/** A digit in a cell: `cell * WIDTH + digit - 1`. */
export type Choice = number;

/** Choices of which exactly one holds: first each cell's digits, then each digit's places in a house. */
export type Constraint = number;

/** Tables leave room for the largest size, so that an index is a shift. */
export const WIDTH = 16;

/** The rows and columns that windows leave between them make further houses that no rule names. */
function hiddenWindows(layout: Layout): Cell[][] {
  const { size, cells, houses, rowOf, columnOf } = layout;
  const windows = houses.filter((_, house) => layout.kindOf(house) === 'window');
  const bandBy = (lineOf: (cell: Cell) => number, cell: Cell): number =>
    windows.findIndex((window) => window.some((other) => lineOf(other) === lineOf(cell)));
  if (windows.length === 0) return [];
  const parts = new Map<string, Cell[]>();
  for (const cell of cells) {
    const bands = [bandBy(rowOf, cell), bandBy(columnOf, cell)];
    if (bands.includes(-1)) parts.set(`${bands}`, [...(parts.get(`${bands}`) ?? []), cell]);
  }
  return [...parts.values()].filter((part) => part.length === size);
}

export const allHouses = (layout: Layout): (readonly Cell[])[] => [
  ...layout.houses,
  ...hiddenWindows(layout),
];

/** A layout as an exact cover problem. */
export class Cover {
  readonly houses: readonly (readonly Cell[])[];
  readonly cellCount: number;
  readonly constraintCount: number;
  /** By `constraint * WIDTH + slot`. */
  readonly choices: Uint16Array;
  /** Each cell's houses end to end, from its start up to the next cell's: the constraint for digit 1. */
  readonly starts: Uint16Array;
  readonly firstConstraints: Uint16Array;
  /** The cell's bit in that house. */
  readonly slots: Uint16Array;

  constructor(layout: Layout) {
    const { size, cells } = layout;
    this.houses = allHouses(layout);
    this.cellCount = cells.length;
    this.constraintCount = cells.length + this.houses.length * size;
    this.choices = new Uint16Array(this.constraintCount * WIDTH);
    for (let choice = 0; choice < cells.length * WIDTH; choice++) this.choices[choice] = choice;

    this.starts = new Uint16Array(cells.length + 1);
    for (const members of this.houses) for (const cell of members) this.starts[cell + 1]++;
    for (const cell of cells) this.starts[cell + 1] += this.starts[cell];
    this.firstConstraints = new Uint16Array(this.houses.length * size);
    this.slots = new Uint16Array(this.houses.length * size);
    const next = this.starts.slice();
    this.houses.forEach((members, house) => {
      const first = cells.length + house * size;
      members.forEach((cell, slot) => {
        this.firstConstraints[next[cell]] = first;
        this.slots[next[cell]++] = 1 << slot;
        for (let index = 0; index < size; index++) {
          this.choices[(first + index) * WIDTH + slot] = cell * WIDTH + index;
        }
      });
    });
  }
}
