import { CELLS } from '../classic/cells.ts';
import { HOUSES, HOUSES_OF } from '../classic/houses.ts';
import { countOf, digitsOf } from '../puzzle/candidates.ts';
import type { Cell } from '../puzzle/cells.ts';
import type { House } from '../puzzle/layout.ts';

/** Some of a house's nine cells: bit 0 stands for the first in reading order. */
export type Slots = number;

export const ALL_HOUSES: readonly House[] = HOUSES.map((_, house) => house);

const INDICES = Array.from({ length: 512 }, (_, mask) => digitsOf(mask).map((digit) => digit - 1));

/** Which of nine bits are set, from 0. */
export const indicesOf = (mask: number): readonly number[] => INDICES[mask];
export const lowestIndex = (mask: number): number => 31 - Math.clz32(mask & -mask);

export const cellsAt = (house: House, slots: Slots): Cell[] =>
  INDICES[slots].map((slot) => HOUSES[house][slot]);

const SLOTS = new Uint16Array(27 * 81);
for (const cell of CELLS) {
  for (const house of HOUSES_OF[cell]) SLOTS[house * 81 + cell] = 1 << HOUSES[house].indexOf(cell);
}

/** A cell's bit in a house, or 0 if it lies outside. */
export const slotOf = (house: House, cell: Cell): Slots => SLOTS[house * 81 + cell];

export interface Selection {
  /** A bit for each mask that was chosen. */
  readonly chosen: number;
  readonly union: number;
}

/**
 * Every way to choose `size` of nine masks, none empty, that have at most `width` bits between
 * them. Subsets and fish are all this one search, over cells, digits or lines.
 */
export function selections(masks: ArrayLike<number>, size: number, width = size): Selection[] {
  let open = 0;
  for (let index = 0; index < 9; index++) {
    if (masks[index] !== 0 && countOf(masks[index]) <= width) open |= 1 << index;
  }
  const found: Selection[] = [];
  extend(masks, open, size, width, 0, 0, found);
  return found;
}

function extend(
  masks: ArrayLike<number>,
  open: number,
  wanted: number,
  width: number,
  chosen: number,
  union: number,
  found: Selection[],
): void {
  for (let rest = open; countOf(rest) >= wanted; rest &= rest - 1) {
    const wider = union | masks[lowestIndex(rest)];
    if (countOf(wider) > width) continue;
    const more = chosen | (rest & -rest);
    if (wanted === 1) found.push({ chosen: more, union: wider });
    else extend(masks, rest & (rest - 1), wanted - 1, width, more, wider, found);
  }
}
