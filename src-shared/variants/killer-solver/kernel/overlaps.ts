// A digit that a group must hold, and can only where it overlaps another, is in that other group
// too, and nowhere else in it. A vector's lanes are eight of a group's overlaps.
import { countShared, has } from './cell-sets.ts';
import {
  cellCount,
  cellsOf,
  groupCount,
  MEMBERS,
  MOST_CONSTRAINTS,
  STARTS,
  TOTALS,
  TUNE,
} from './constraints.ts';
import { demand, MOST_OVERLAP_VECTORS, restrict, STATE } from './state.ts';

/** By group: its first vector. */
const FIRSTS = changetype<StaticArray<i32>>(memory.data(4 * (MOST_CONSTRAINTS + 1)));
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
    const last = min(lane + TUNE[0], 8 * MOST_OVERLAP_VECTORS);
    for (let other = 0; other < groupCount && lane < last; other++) {
      const shared = countShared(cellsOf(group), cellsOf(other));
      if (shared < 2 || other === group) continue;
      if (TUNE[1] && TOTALS[group] === 0 && TOTALS[other] === 0) continue;
      // A house has nothing to tell a group that lies within it.
      if (TOTALS[group] === 0 && shared === STARTS[other + 1] - STARTS[other] && TUNE[2]) continue;
      addOverlap(lane++, group, other);
    }
    lane = (lane + 7) & ~7;
    FIRSTS[group + 1] = lane >> 3;
  }
  return i32(known - STATE) + 2 * lane;
}

/** The digits are those that the group must hold and has not placed. */
export function reviseOverlaps(group: i32, digits: i32): void {
  const start = STARTS[group];
  const count = STARTS[group + 1] - start;
  for (let vector = FIRSTS[group]; vector < FIRSTS[group + 1]; vector++) {
    const before = v128.load(known + 16 * vector);
    let elsewhere = before;
    for (let nth = 0; nth < count; nth++) {
      const held = v128.load16_splat(STATE + 2 * i32(MEMBERS[start + nth]));
      elsewhere = v128.or(elsewhere, v128.and(held, v128.load(OUTSIDE + 256 * vector + 16 * nth)));
    }
    const fresh = v128.andnot(i16x8.splat(i16(digits)), elsewhere);
    if (!v128.any_true(fresh)) continue;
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
}
