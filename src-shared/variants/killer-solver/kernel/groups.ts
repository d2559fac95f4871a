// What a house or a cage rules out. Each gives false if it cannot be filled.
import { cellCount, MEMBERS, STARTS, TOTALS } from './constraints.ts';
import { allDigits, canAddUp, combinationsAt, isSingle, SUMS } from './digit-sets.ts';
import { reviseOverlaps } from './overlaps.ts';
import { DIGITS, restrict, STATE } from './state.ts';

export function reviseHouse(house: i32): bool {
  const end = STARTS[house + 1];
  let once = 0;
  let twice = 0;
  let placed = 0;
  for (let at = STARTS[house]; at < end; at++) {
    const digits = i32(DIGITS[MEMBERS[at]]);
    twice |= once & digits;
    once |= digits;
    placed |= select<i32>(digits, 0, isSingle(digits));
  }
  if (once !== allDigits) return false;
  const hidden = once & ~twice & ~placed;
  for (let at = STARTS[house]; hidden && at < end; at++) {
    const own = DIGITS[MEMBERS[at]] & hidden;
    if (!isSingle(own)) return false;
    restrict(MEMBERS[at], select<i32>(own, -1, own !== 0));
  }
  if (twice) reviseOverlaps(house, twice);
  return true;
}

/** By open cell of a cage: the cell, its digits under each of eight combinations, and under any. */
const OPEN = changetype<StaticArray<u8>>(memory.data(17));
const UNDER_EACH = memory.data(16 * 16, 16);
const UNDER_ANY = memory.data(16 * 16, 16);

function areZero(lanes: v128): v128 {
  return i16x8.eq(lanes, i16x8.splat(0));
}

function withoutLowest(lanes: v128): v128 {
  return v128.and(lanes, i16x8.add(lanes, i16x8.splat(-1)));
}

function unionOf(lanes: v128): i32 {
  const half = i64x2.extract_lane(lanes, 0) | i64x2.extract_lane(lanes, 1);
  const quarter = i32(half | (half >> 32));
  return (quarter | (quarter >> 16)) & 0xffff;
}

/** Fills naked and hidden singles under eight combinations at once. Gives the lanes that survive. */
function fillSingles(count: i32, combinations: v128): v128 {
  let faults = i16x8.splat(0);
  let once = i16x8.splat(0);
  let twice = once;
  let placed = once;
  for (let nth = 0; nth < count; nth++) {
    const digits = v128.load(UNDER_EACH + 16 * nth);
    const single = v128.and(digits, areZero(withoutLowest(digits)));
    twice = v128.or(twice, v128.and(once, digits));
    once = v128.or(once, digits);
    faults = v128.or(faults, v128.and(placed, single));
    placed = v128.or(placed, single);
  }
  faults = v128.or(faults, v128.xor(once, combinations));
  for (let nth = 0; nth < count; nth++) {
    const digits = v128.load(UNDER_EACH + 16 * nth);
    const hidden = v128.andnot(digits, twice);
    const free = v128.andnot(digits, v128.andnot(placed, areZero(withoutLowest(digits))));
    const left = v128.or(hidden, v128.and(free, areZero(hidden)));
    faults = v128.or(faults, v128.or(withoutLowest(hidden), areZero(left)));
    v128.store(UNDER_EACH + 16 * nth, left);
  }
  return areZero(faults);
}

export function reviseCage(group: i32): bool {
  let count = 0;
  let placed = 0;
  let possible = 0;
  for (let at = STARTS[group], end = STARTS[group + 1]; at < end; at++) {
    const digits = i32(DIGITS[MEMBERS[at]]);
    OPEN[count] = MEMBERS[at];
    count += i32(!isSingle(digits));
    placed |= select<i32>(digits, 0, isSingle(digits));
    possible |= digits;
  }
  const sum = TOTALS[group] - SUMS[placed];
  const demanded = allDigits & ~DIGITS[cellCount + group] & ~placed;
  if (count === 0) return sum === 0 && demanded === 0;
  if (!canAddUp(count, sum)) return false;

  const settled = i16x8.splat(i16(demanded | placed | ~possible));
  const wanted = i16x8.splat(i16(demanded));
  let lacked = i16x8.splat(0);
  const first = combinationsAt(count, sum);
  for (let at = first, end = combinationsAt(count, sum + 1); at < end; at += 16) {
    const listed = v128.load(at);
    const combinations = v128.and(listed, i16x8.eq(v128.and(listed, settled), wanted));
    if (at > first && !v128.any_true(combinations)) continue;
    for (let nth = 0; nth < count; nth++) {
      const digits = v128.load16_splat(STATE + 2 * i32(OPEN[nth]));
      v128.store(UNDER_EACH + 16 * nth, v128.and(digits, combinations));
    }
    const alive = fillSingles(count, combinations);
    const kept = i16x8.splat(at > first ? -1 : 0);
    for (let nth = 0; nth < count; nth++) {
      const before = v128.and(v128.load(UNDER_ANY + 16 * nth), kept);
      v128.store(
        UNDER_ANY + 16 * nth,
        v128.or(before, v128.and(v128.load(UNDER_EACH + 16 * nth), alive)),
      );
    }
    lacked = v128.or(lacked, v128.andnot(alive, combinations));
  }
  if (!v128.any_true(v128.load(UNDER_ANY)) || (demanded & ~possible) !== 0) return false;
  for (let nth = 0; nth < count; nth++)
    restrict(OPEN[nth], unionOf(v128.load(UNDER_ANY + 16 * nth)));
  const needed = allDigits & ~unionOf(lacked);
  DIGITS[cellCount + group] = u16(allDigits & ~(needed | placed));
  if (needed) reviseOverlaps(group, needed);
  return true;
}
