import { countOf, digitsOf } from '../puzzle/candidates.ts';

/** Some of a house's cells: bit 0 stands for the first in reading order. */
export type Slots = number;

/** The table covers small masks only. All 65,536 would slow every start. */
const TABLED = 512;
const listIndices = (mask: number): number[] => digitsOf(mask).map((digit) => digit - 1);
const INDICES = Array.from({ length: TABLED }, (_, mask) => listIndices(mask));

/** Which bits are set, from 0. */
export const indicesOf = (mask: number): readonly number[] =>
  mask < TABLED ? INDICES[mask] : listIndices(mask);
export const isSingle = (mask: number): boolean => mask !== 0 && (mask & (mask - 1)) === 0;
export const lowestIndex = (mask: number): number => 31 - Math.clz32(mask & -mask);

export interface Selection {
  /** A bit for each mask that was chosen. */
  readonly chosen: number;
  readonly union: number;
}

/**
 * Every way to choose `size` of the masks, none empty, that have at most `width` bits between
 * them. Subsets and fish are all this one search, over cells, digits or lines.
 */
export function selections(masks: ArrayLike<number>, size: number, width = size): Selection[] {
  let open = 0;
  for (let index = 0, count = masks.length; index < count; index++) {
    const mask = masks[index];
    if (mask !== 0 && countOf(mask) <= width) open |= 1 << index;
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
