// Some cells less some others make a total. A subtracted digit is counted from the top, which
// turns it into an added one. The cells come in terms: runs of cells whose digits differ.
import { countShared, intersect, nextIn, remove, SET_BYTES, unite, countOf } from './cell-sets.ts';
import {
  addConstraint,
  addMember,
  MEMBERS,
  MOST_CONSTRAINTS,
  peersOf,
  STARTS,
  TOTALS,
} from './constraints.ts';
import { allDigits, isSingle, MIRRORED, size } from './digit-sets.ts';
import { DIGITS, restrict } from './state.ts';

/** By place in MEMBERS. */
const IS_SUBTRACTED = changetype<StaticArray<bool>>(memory.data(32 * MOST_CONSTRAINTS));
const TERMS = changetype<StaticArray<u8>>(memory.data(32 * MOST_CONSTRAINTS));

const LEFT = memory.data(SET_BYTES, 16);
const JOINABLE = memory.data(SET_BYTES, 16);

/** The cell of a set that sees most of the others. */
function bestConnected(cells: usize): i32 {
  let best = -1;
  let most = -1;
  for (let cell = nextIn(cells, 0); cell >= 0; cell = nextIn(cells, cell + 1)) {
    const seen = countShared(cells, peersOf(cell));
    if (seen > most) best = cell;
    most = max(most, seen);
  }
  return best;
}

function addTerms(cells: usize, isSubtracted: bool, term: i32): i32 {
  for (unite(LEFT, cells, cells); nextIn(LEFT, 0) >= 0; term++) {
    unite(JOINABLE, LEFT, LEFT);
    for (let cell = bestConnected(JOINABLE); cell >= 0; cell = bestConnected(JOINABLE)) {
      const place = addMember(cell);
      IS_SUBTRACTED[place] = isSubtracted;
      TERMS[place] = u8(term);
      remove(LEFT, cell);
      intersect(JOINABLE, JOINABLE, peersOf(cell));
    }
  }
  return term;
}

export function addEquation(added: usize, subtracted: usize, total: i32): void {
  addConstraint(total + countOf(subtracted) * (size + 1));
  addTerms(subtracted, true, addTerms(added, false, 0));
}

/** By open cell: its place in MEMBERS, and its digits as they are added. */
const OPEN = changetype<StaticArray<i32>>(memory.data(4 * 33));
const ADDED = changetype<StaticArray<i32>>(memory.data(4 * 33));
/** By term: the digits of its lowest sum, and of its highest, mirrored. */
const LOWEST = changetype<StaticArray<i32>>(memory.data(4 * 32));
const HIGHEST = changetype<StaticArray<i32>>(memory.data(4 * 32));

function allow(nth: i32, added: i32): void {
  const place = OPEN[nth];
  const digits = added & ADDED[nth];
  restrict(MEMBERS[place], select<i32>(MIRRORED[digits], digits, IS_SUBTRACTED[place]));
}

/** The digits that make a sum with one of these. */
function partnersOf(digits: i32, sum: i32): i32 {
  return sum < 2 || sum > 2 * size ? 0 : i32((u64(MIRRORED[digits]) << u64(sum)) >> u64(size + 1));
}

/** The lowest digit that is not taken, from the lowest of these on. */
function lowestFree(digits: i32, taken: i32): i32 {
  return (taken + (digits & -digits)) & ~taken;
}

export function reviseEquation(equation: i32): bool {
  let sum = TOTALS[equation];
  let count = 0;
  for (let at = STARTS[equation], end = STARTS[equation + 1]; at < end; at++) {
    const digits = i32(DIGITS[MEMBERS[at]]);
    const added = select<i32>(MIRRORED[digits], digits, IS_SUBTRACTED[at]);
    OPEN[count] = at;
    ADDED[count] = added;
    LOWEST[TERMS[at]] = HIGHEST[TERMS[at]] = 0;
    count += i32(!isSingle(added));
    sum -= select<i32>(ctz(added) + 1, 0, isSingle(added));
  }
  if (count === 0) return sum === 0;
  if (count === 2) {
    const isOneTerm = TERMS[OPEN[0]] === TERMS[OPEN[1]];
    const unlike = isOneTerm && (sum & 1) === 0 ? ~(1 << ((sum >> 1) - 1)) : -1;
    allow(0, partnersOf(ADDED[1], sum) & unlike);
    allow(1, partnersOf(ADDED[0], sum) & unlike);
    return true;
  }

  // How far the sum is above the lowest that the cells can make, and below the highest.
  let above = sum;
  let below = count * (size + 1) - sum;
  for (let nth = 0; nth < count; nth++) {
    const term = TERMS[OPEN[nth]];
    const low = lowestFree(ADDED[nth], LOWEST[term]);
    const high = lowestFree(MIRRORED[ADDED[nth]], HIGHEST[term]);
    LOWEST[term] |= low;
    HIGHEST[term] |= high;
    above -= ctz(low) + 1;
    below -= ctz(high) + 1;
  }
  if ((above | below) < 0) return false;
  if (min(above, below) >= size - 1) return true;
  for (let nth = 0; nth < count; nth++) {
    const term = TERMS[OPEN[nth]];
    // Without this cell, the term's lowest digits lose the top of the run that its lowest is in.
    const upTo = (lowestFree(ADDED[nth], LOWEST[term]) << min(above, 15)) - 1;
    const downTo = (lowestFree(MIRRORED[ADDED[nth]], HIGHEST[term]) << min(below, 15)) - 1;
    allow(nth, upTo & MIRRORED[downTo & allDigits]);
  }
  return true;
}
