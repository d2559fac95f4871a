// What is still possible at a node of the search, and which constraints have yet to look at it.
import { cellCount, MOST_CELLS, MOST_CONSTRAINTS, WATCH_BYTES } from './constraints.ts';

export const MOST_OVERLAP_VECTORS = 256;
export const MOST_STATE_BYTES = 2 * (MOST_CELLS + MOST_CONSTRAINTS) + 16 * MOST_OVERLAP_VECTORS;

/** Each cell's digits; then the digits that each group may lack; then what overlaps have shown. */
export const STATE = memory.data(MOST_STATE_BYTES, 16);
export const DIGITS = changetype<StaticArray<u16>>(STATE);

/** A bit for each constraint that one of its cells has changed under. */
export const STALE = memory.data(WATCH_BYTES, 16);

/** Cells that have lost digits, which their constraints and peers have not heard of yet. */
const CHANGED = changetype<StaticArray<u8>>(memory.data(17 * MOST_CELLS));
export let changedCount = 0;

/** It has no branch: whether a cell changes is too hard for the processor to foresee. */
export function restrict(cell: i32, allowed: i32): void {
  const before = i32(DIGITS[cell]);
  DIGITS[cell] = u16(before & allowed);
  CHANGED[changedCount] = u8(cell);
  changedCount += i32((before & ~allowed) !== 0);
}

export function takeChanged(): i32 {
  return CHANGED[--changedCount];
}

export function setStale(constraint: i32, isStale: bool): void {
  const word = STALE + 8 * (constraint >> 6);
  const bit = u64(1) << u64(constraint & 63);
  store<u64>(word, isStale ? load<u64>(word) | bit : load<u64>(word) & ~bit);
}

/** The group must hold these digits. */
export function demand(group: i32, digits: i32): void {
  if ((DIGITS[cellCount + group] & digits) === 0) return;
  DIGITS[cellCount + group] &= u16(~digits);
  setStale(group, true);
}

export function forgetChanges(): void {
  changedCount = 0;
  for (let at = 0; at < WATCH_BYTES; at += 16) v128.store(STALE + at, i32x4.splat(0));
}
