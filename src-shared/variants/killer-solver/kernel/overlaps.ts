// A digit that a group must hold, and can only where it overlaps another, is in that other group
// too, and nowhere else in it. A group's first eight overlaps are the lanes of a vector.
import { countShared, has } from './cell-sets.ts';
import {
  cellCount,
  cellsOf,
  groupCount,
  MEMBERS,
  MOST_CONSTRAINTS,
  STARTS,
  TOTALS,
} from './constraints.ts';
import { demand, MOST_OVERLAP_VECTORS, restrict, STATE } from './state.ts';

/** By group: its vector, or -1. */
const VECTORS = changetype<StaticArray<i32>>(memory.data(4 * MOST_CONSTRAINTS));
/** By lane: the other group, and a bit for each of its members that lies outside this one. */
const OTHERS = changetype<StaticArray<u16>>(memory.data(16 * MOST_OVERLAP_VECTORS));
const BEYOND = changetype<StaticArray<u16>>(memory.data(16 * MOST_OVERLAP_VECTORS));
/** By vector and member: all ones in the lanes whose overlap it lies outside. */
const OUTSIDE = memory.data(256 * MOST_OVERLAP_VECTORS, 16);
const FRESH = memory.data(16, 16);

/** In the state: by lane, the digits that have been dealt with. */
let known: usize = 0;

function addOverlap(lane: i32, group: i32, other: i32): void {
  const vector = OUTSIDE + 256 * (lane >> 3);
  if ((lane & 7) === 0) {
    memory.fill(vector, 0xff, 256);
    v128.store(known + 2 * lane, i32x4.splat(0));
  }
  for (let at = STARTS[group]; at < STARTS[group + 1]; at++) {
    if (has(cellsOf(other), MEMBERS[at]))
      store<u16>(vector + 16 * (at - STARTS[group]) + 2 * (lane & 7), 0);
  }
  let beyond = 0;
  for (let at = STARTS[other]; at < STARTS[other + 1]; at++) {
    if (!has(cellsOf(group), MEMBERS[at])) beyond |= 1 << (at - STARTS[other]);
  }
  OTHERS[lane] = u16(other);
  BEYOND[lane] = u16(beyond);
}

/** Gives the size of the state, in bytes. */
export function findOverlaps(): i32 {
  known = STATE + ((2 * (cellCount + groupCount) + 15) & ~15);
  let lane = 0;
  for (let group = 0; group < groupCount; group++) {
    const first = lane;
    const last = min(lane + 8, 8 * MOST_OVERLAP_VECTORS);
    for (let other = 0; other < groupCount && lane < last; other++) {
      const shared = countShared(cellsOf(group), cellsOf(other));
      if (shared < 2 || other === group) continue;
      // Pointing and claiming between two houses cost more than they save.
      if (TOTALS[group] === 0 && TOTALS[other] === 0) continue;
      addOverlap(lane++, group, other);
    }
    lane = (lane + 7) & ~7;
    VECTORS[group] = lane > first ? first >> 3 : -1;
  }
  return i32(known - STATE) + 2 * lane;
}

/** The digits are those that the group must hold and has not placed. */
export function reviseOverlaps(group: i32, digits: i32): void {
  const vector = VECTORS[group];
  if (vector < 0) return;
  const start = STARTS[group];
  const count = STARTS[group + 1] - start;
  const before = v128.load(known + 16 * vector);
  let elsewhere = before;
  for (let nth = 0; nth < count; nth++) {
    const held = v128.load16_splat(STATE + 2 * i32(MEMBERS[start + nth]));
    elsewhere = v128.or(elsewhere, v128.and(held, v128.load(OUTSIDE + 256 * vector + 16 * nth)));
  }
  const fresh = v128.andnot(i16x8.splat(i16(digits)), elsewhere);
  if (!v128.any_true(fresh)) return;
  v128.store(known + 16 * vector, v128.or(before, fresh));
  v128.store(FRESH, fresh);
  for (let lanes = i16x8.bitmask(i16x8.ne(fresh, i16x8.splat(0))); lanes; lanes &= lanes - 1) {
    const confined = i32(load<u16>(FRESH + 2 * ctz(lanes)));
    const lane = 8 * vector + ctz(lanes);
    const other = i32(OTHERS[lane]);
    for (let rest = i32(BEYOND[lane]); rest; rest &= rest - 1) {
      restrict(MEMBERS[STARTS[other] + ctz(rest)], ~confined);
    }
    demand(other, confined);
  }
}
